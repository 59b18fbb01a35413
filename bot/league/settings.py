"""/settings: a chat's language, time zone and daily post."""

import re
from collections.abc import Iterable
from functools import partial

from bot.chat.codes import read_code
from bot.chat.errors import UserError
from bot.chat.languages import LANGUAGES, language_of
from bot.chat.messages import Request
from bot.chat.text import shortened
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary, first_word, fold
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Handler, Keyword
from bot.league import circle, exclusions, export, house, moderation, panel
from bot.league.challenges import Offers
from bot.league.times import city_name, read_time, read_timezone, zones_of_country
from bot.play.game import AnyGame
from bot.storage.chats import ChatRecord

_SETTINGS, _VALUES, _LANGUAGES = (
    Vocabulary("settings"),
    Vocabulary("values"),
    Vocabulary("languages"),
)
_COMMON_ZONES = (
    "Europe/Paris",
    "Europe/London",
    "Europe/Brussels",
    "America/Montreal",
    "America/New_York",
    "America/Los_Angeles",
    "Australia/Sydney",
    "UTC",
)
_COMMON_TIMES = ("07:00", "08:00", "09:00", "12:00", "18:00")


def feature(offers: Offers) -> Feature:
    return Feature(
        [Command("settings", partial(_settings, offers))],
        [
            Action("void", partial(moderation.press, offers)),
            Action("exclude", exclusions.press),
            *circle.ACTIONS,
        ],
        duties=[exclusions.roll_call],
        keywords=[
            Keyword(game.name, "default", partial(_default, game), "button-default")
            for game in {offer.game.name: offer.game for offer in offers.values()}.values()
            if game.with_default
        ],
        listeners=[partial(_listen, offers)],
    )


def _listen(offers: Offers, request: Request, text: str) -> Handler | None:
    is_a_setting = _SETTINGS.take(text)[0] in ("language", "timezone")
    return partial(_settings, offers) if is_a_setting and request.addressed else None


async def _settings(offers: Offers, context: Context, text: str) -> None:
    name, value = _SETTINGS.take(text)
    context.request_is_a_spoiler = name == "link" and bool(read_code(value))
    await moderation.require_admin(context, f"/settings {text}")
    settings: dict[str, Handler] = {
        "language": _language,
        "timezone": _timezone,
        "post": _post,
        "channel": _channel,
        "void": partial(moderation.set_voided, offers, True),
        "restore": partial(moderation.set_voided, offers, False),
        "export": _export,
        "players": exclusions.show,
        "more": house.show,
        "dailies": partial(house.dailies, offers),
        "channels": house.channels,
        "contests": house.contests,
        "practice": house.practice,
        "ping": house.ping,
        "link": circle.typed,
        "exclude": partial(exclusions.typed, True),
        "readmit": partial(exclusions.typed, False),
    }
    if not text:
        await panel.show(context)
    elif name:
        await settings[name](context, value)
    else:
        raise UserError("settings-unknown", typed=shortened(first_word(text)[0]))


async def _language(context: Context, value: str) -> None:
    if not value:
        names = [(each.name, code) for code, each in LANGUAGES.items()]
        names.append((context.say.text("settings-language-auto"), "auto"))
        # A name is written as it is in a sentence, where it may have no capital.
        labels = [(name[:1].upper() + name[1:], code) for name, code in names]
        await panel.offer(context, "language", labels)
        return
    own_names = {fold(name): code for code, each in LANGUAGES.items() for name in (each.name, code)}
    language = own_names.get(fold(value)) or language_of(_LANGUAGES.meaning(value))
    if language is None and _VALUES.meaning(value) != "auto":
        choices = context.say.listing([*LANGUAGES, "auto"], "or")
        raise UserError("settings-unknown-language", typed=shortened(value), choices=choices)
    clients = language_of(context.request.locale) or context.services.default_language
    context.say = Translator(language or clients)

    def change(record: ChatRecord) -> None:
        record.language = language

    await panel.save(context, change)


def _cities(context: Context, zones: Iterable[str]) -> list[tuple[str, str]]:
    return [(city_name(zone, context.say.language), zone) for zone in zones]


async def _timezone(context: Context, value: str) -> None:
    if not value:
        await panel.offer(context, "timezone", _cities(context, _COMMON_ZONES))
        return
    timezone, *others = zones_of_country(value) or [read_timezone(value)]

    def change(record: ChatRecord) -> None:
        record.timezone = timezone

    await panel.store(context, change)
    await panel.show(context, saved=True, zones=panel.picker("timezone", _cities(context, others)))


async def _post(context: Context, value: str) -> None:
    if not value or _VALUES.meaning(value) == "on":
        off = (context.say.text("button-post-off"), "off")
        await panel.offer(context, "post", [*((each, each) for each in _COMMON_TIMES), off])
        return
    post_time = None if _VALUES.meaning(value) == "off" else read_time(value)

    def change(record: ChatRecord) -> None:
        record.post_time, record.post_language = post_time, context.say.language
        if record.post_channel is None and post_time:
            record.post_channel = context.request.channel

    await panel.store(context, change)
    # An hour means nothing until someone has said whose clock it is on.
    zones = _COMMON_ZONES if post_time and not context.chat.timezone else ()
    await panel.show(context, saved=True, zones=panel.picker("timezone", _cities(context, zones)))


async def _channel(context: Context, value: str) -> None:
    mention = re.fullmatch(r"<#([0-9]{1,20})>", value)
    if value and not mention and _VALUES.meaning(value) != "here":
        raise UserError("settings-unknown-channel")
    if mention and not await context.exchange.can_post(mention[1]):
        raise UserError("settings-cannot-post")

    def change(record: ChatRecord) -> None:
        record.post_channel = mention[1] if mention else context.request.channel

    await panel.save(context, change)


async def _default(game: AnyGame, context: Context, options: str) -> None:
    """What the chat is dealt when nobody says."""
    await moderation.require_admin(context, f"/{game.name} default {options}")
    assert game.with_default
    if not options:
        await context.run(f"/{game.name} options")
        return
    words = "" if _VALUES.meaning(options) == "off" else game.with_default(options, "")
    if game.order(words, False).own:
        raise UserError("settings-default-is-a-puzzle")

    def change(record: ChatRecord) -> None:
        record.defaults[game.name] = words

    await panel.save(context, change)


async def _export(context: Context, value: str) -> None:
    moderation.require_league(context)
    if value:
        raise UserError("error-takes-nothing", typed=shortened(value), meant="/settings export")
    await export.send(context)
