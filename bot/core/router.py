"""From the text of a request to the command or action that answers it."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.chat.messages import MAX_MESSAGE_LENGTH, MenuEntry, Request, fits_a_button
from bot.core import inline, phrases
from bot.core.context import Context
from bot.core.features import Feature, Handler, Keyword
from bot.core.phrases import SAYINGS, WISHES
from bot.core.signatures import Signature
from bot.text.languages import LANGUAGES
from bot.text.styles import shortened
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary, first_word, fold, nearest

COMMANDS, KEYWORDS = Vocabulary("commands"), Vocabulary("keywords")
GUESSED_COMMANDS = Vocabulary("guessed-commands", "games")

_NAME_THEN_REST = re.compile(r"(/?) ?([^\W\d_]*)(?:@\w+)?(.*)", re.DOTALL)


class Route(NamedTuple):
    name: str  # for the log, so never anything that a user wrote
    run: Callable[[Context], Awaitable[None]]
    limit: int | None = None  # on what it was given, which is then all that counts
    given: str = ""


class Router:
    def __init__(self, features: Sequence[Feature]) -> None:
        self._commands = {each.name: each for feature in features for each in feature.commands}
        self._keywords = {(each.command, each.name): each for f in features for each in f.keywords}
        self._actions = {each.name: Signature(each) for f in features for each in f.actions}
        self._listeners = [each for feature in features for each in feature.listeners]
        self._readers = [each for feature in features for each in feature.readers.items()]
        (self._last_resort,) = (each.last_resort for each in features if each.last_resort)
        self._spellings = {name: name for name in self._commands}
        self._spellings |= COMMANDS.spellings(*self._commands)
        self.menu = [entry for name in self._commands for entry in _menu_entries(name)]
        self.menu += [
            MenuEntry(each.name, list(LANGUAGES), each.menu_label, on_messages=True)
            for feature in features
            for each in feature.actions
            if each.menu_label
        ]
        self._suggesters = [each for feature in features for each in feature.suggesters]
        self._refused_on_visits = {
            name: reason for each in features for name, reason in each.refused_on_visits.items()
        }

    def route(self, request: Request) -> Route | None:
        """None for what people in a group say to each other or to other bots."""
        text = request.text.strip()
        route = self._route(request, text)
        if route and route.limit and len(route.given) > route.limit:
            return _refusal(UserError("error-puzzle-too-long", limit=route.limit))
        if route and not route.limit and len(text) > MAX_MESSAGE_LENGTH:
            return _refusal(UserError("error-too-long", limit=MAX_MESSAGE_LENGTH))
        return self._on_a_visit(route) if route and request.visiting else route

    def _on_a_visit(self, route: Route) -> Route:
        refused = self._refused_on_visits
        reason = refused.get(route.name) or refused.get(route.name.split()[0])
        return _refusal(UserError(reason))._replace(name=route.name) if reason else route

    def _route(self, request: Request, text: str) -> Route | None:
        if request.inline:
            return Route("inline", lambda context: inline.suggest(self._suggesters, context, text))
        if request.pressed and not text.startswith("/"):
            return self._action(text) or _refusal(UserError("error-stale-button"))
        parts = _NAME_THEN_REST.fullmatch(text)
        assert parts, "every part of the pattern is optional"
        slash, name, rest = parts[1], fold(parts[2]), parts[3].strip()
        if name == "start" and (linked := self._action(rest.replace("_", " "), from_link=True)):
            return linked
        is_talk = request.addressed and not slash
        words = rest if name in self._spellings else text
        if is_talk and (whole := self._said(request, text) or self._pasted(request, text, words)):
            return whole
        if name in self._spellings and (slash or request.addressed):
            return self._command(self._spellings[name], rest)
        if slash:
            return self._unknown_command(request, text.split()[0], name, rest)
        if heard := self._heard(request, text):
            return heard
        if not request.addressed:
            return None
        if guessed := GUESSED_COMMANDS.meaning(name):
            return self._command(guessed, rest)
        return Route("talk", lambda context: self._last_resort(context, text))

    def _said(self, request: Request, text: str) -> Route | None:
        """A whole phrase comes before its first word, as `help me` is no page of /help."""
        if len(text) > MAX_MESSAGE_LENGTH:
            return None
        if phrases.meaning(WISHES, text):
            return self._heard(request, text)
        bare = phrases.bare(text)
        line = (
            phrases.meaning(SAYINGS, text)
            or self._spellings.get(bare)
            or GUESSED_COMMANDS.meaning(bare)
        )
        return self._command(*first_word(line)) if line else None

    def understands(self, command: str, keyword: str) -> bool:
        return (command, keyword) in self._keywords

    def describe(self, say: Translator, command: str, options: str) -> str:
        return self._commands[command].describe(say, options)

    def ways_to_play(self, command: str) -> list[Keyword]:
        return [each for each in self._keywords.values() if each.command == command and each.label]

    def _pasted(self, request: Request, text: str, after_command: str) -> Route | None:
        if KEYWORDS.take(after_command)[0]:  # It already says what to do with the puzzle.
            return None
        for read, limit in self._readers:
            if handler := read(request, text[:limit]):
                return Route("pasted", _given(handler, text), limit, text)
        return None

    def _heard(self, request: Request, text: str) -> Route | None:
        heard = (listen(request, text[:MAX_MESSAGE_LENGTH]) for listen in self._listeners)
        handler = next(filter(None, heard), None)
        return Route("talk", _given(handler, text)) if handler else None

    def _command(self, name: str, text: str) -> Route:
        word, rest = KEYWORDS.take(text)
        if (wish := phrases.meaning(WISHES, text)) and self.understands(name, wish):
            word, rest = wish, ""
        if keyword := self._keywords.get((name, word or "")):
            limit = self._commands[name].limits.get(keyword.name)
            return Route(f"/{name} {word}", lambda context: keyword.run(context, rest), limit, rest)
        if text and not self._commands[name].takes_text:
            return _suggestion("error-takes-nothing", text, name)
        return Route(f"/{name}", lambda context: self._commands[name].run(context, text))

    def _unknown_command(self, request: Request, typed: str, name: str, rest: str) -> Route | None:
        """In a group, /roll 2+3 may well be meant for another bot, but /potoins is not."""
        is_a_word = KEYWORDS.meaning(name) or WISHES.take(f"{name} {rest}")[0]
        if (is_a_word or not name) and (heard := self._heard(request, f"{name} {rest}".strip())):
            return heard
        guessed = GUESSED_COMMANDS.meaning(name) if request.addressed else None
        meant = guessed or (
            None if is_a_word else self._spellings.get(nearest(name, self._spellings) or "")
        )
        if meant == "answer" and rest:  # Left in a group, it would spoil the puzzle.
            return self._command(meant, rest)
        if meant:
            return _suggestion("error-misspelt-command", typed, meant, rest)
        if not request.addressed:
            return None
        if not rest and (heard := self._heard(request, name)):
            return heard
        unknown = UserError("error-unknown-command", typed=shortened(typed))
        return _refusal(unknown.offering("button-help", "/help"))

    def _action(self, text: str, *, from_link: bool = False) -> Route | None:
        name, rest = first_word(text)
        signature = self._actions.get(name)
        if signature is None or (from_link and not signature.action.linkable):
            return None
        arguments = signature.read(rest)
        if arguments is None:
            return None
        return Route(name, lambda context: signature.action.run(context, *arguments))


def _given(handler: Handler, text: str) -> Callable[[Context], Awaitable[None]]:
    return lambda context: handler(context, text)


def _menu_entries(name: str) -> list[MenuEntry]:
    languages: dict[str, list[str]] = {}
    for language in LANGUAGES:
        languages.setdefault(COMMANDS.shown(name, language), []).append(language)
    return [MenuEntry(typed, codes, f"command-{name}") for typed, codes in languages.items()]


def _suggestion(key: str, typed: str, command: str, rest: str = "") -> Route:
    async def suggest(context: Context) -> None:
        meant = f"/{COMMANDS.shown(command, context.say.language)}"
        error = UserError(key, typed=shortened(typed), meant=meant)
        sends = f"{meant} {rest}".strip()
        raise error.offering("button-meant", sends) if fits_a_button(sends) else error

    return Route("unrecognised", suggest)


def _refusal(error: UserError) -> Route:
    async def refuse(_: Context) -> None:
        raise error

    return Route("unrecognised", refuse)
