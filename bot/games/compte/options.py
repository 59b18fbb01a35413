"""The words that choose a game, its rules and what is dealt: reading them, and writing them."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.words import Vocabulary
from bot.games.compte.typed_draws import read_draw, read_tiles
from solvers.compte.presets import PRESETS, Options
from solvers.compte.rules import OPS, Draw, Rules, RulesError
from solvers.levels import LEVELS
from solvers.normalisation import normalise

_WORDS, _LEVELS = Vocabulary("option-patterns"), Vocabulary("levels")
_COUNTS = Vocabulary("small-numbers")
_SIGNS = {"+": r"\+", "-": r"-(?!\d)", "*": r"[*×·]|x(?![a-z])", "/": "[/÷:]"}
_OPERATIONS = {op: rf"{_SIGNS[op]}|{_WORDS.pattern(op)}(?![a-z])" for op in OPS}
_LIST = (
    rf"(?:(?:[\s,]|{_WORDS.pattern('between-operations')}\b)*(?:{'|'.join(_OPERATIONS.values())}))+"
)
_COUNT = rf"(\d{{1,9}}|{'|'.join(_COUNTS.spellings(*map(str, range(13))))})\s?"
_ONLY_DEALT = ("level", "large", "small", "tiles", "max_target", "random")


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9]){pattern}(?:(?<![a-z0-9])|(?![a-z0-9]))")


def _operations(found: re.Match[str]) -> str:
    return "".join(
        op for op in OPS if re.search(f"(?<![a-z])(?:{_OPERATIONS[op]})|{_SIGNS[op]}", found[1])
    )


def _count(found: re.Match[str]) -> int:
    return int(_COUNTS.meaning(found[1]) or found[1])


# Each option, the phrase that gives it, and how to read its value.
_PHRASES: list[tuple[str, re.Pattern[str], Callable[[re.Match[str]], object]]] = [
    (
        "preset",
        _phrase("(?:" + "|".join(f"(?P<{name}>{_WORDS.pattern(name)})" for name in PRESETS) + ")"),
        lambda found: found.lastgroup,
    ),
    ("only", _phrase(f"{_WORDS.pattern('only')}({_LIST})"), _operations),
    ("without", _phrase(f"{_WORDS.pattern('without')}({_LIST})"), _operations),
    ("every_tile", _phrase(_WORDS.pattern("every-tile")), bool),
    ("whole", _phrase(rf"{_WORDS.pattern('without')}\s{_WORDS.pattern('fractions')}"), bool),
    ("fractions", _phrase(_WORDS.pattern("fractions")), bool),
    ("random", _phrase(_WORDS.pattern("random")), bool),
    (
        "level",
        _phrase(f"({'|'.join(_LEVELS.spellings(*LEVELS))})"),
        lambda found: _LEVELS.meaning(found[1]),
    ),
    ("max_target", _phrase(rf"{_WORDS.pattern('max')}\s?(\d{{1,9}})"), _count),
]
_COUNTED = {name: _phrase(_COUNT + _WORDS.pattern(name)) for name in ("large", "small", "tiles")}
_PADDING = re.compile(rf"(?:[\s,;]|\b{_WORDS.pattern('padding')}\b)*")


class Asked(NamedTuple):
    choices: dict[str, Any]
    rest: str  # as typed: a draw, if anything

    def options(self) -> Options:
        choices = self.choices
        try:
            preset = choices.get("preset", "tv")
            rules = self._rules(PRESETS[preset].rules)
            dealt = {name: choices[name] for name in _ONLY_DEALT if name in choices}
            if (small := dealt.pop("small", None)) is not None:
                if "large" in dealt:
                    dealt.setdefault("tiles", small + dealt["large"])
                dealt["large"] = dealt.get("tiles", PRESETS[preset].tiles) - small
            return Options(preset, None if rules == PRESETS[preset].rules else rules, **dealt)
        except RulesError as error:
            raise refusal(error) from None

    def _rules(self, rules: Rules) -> Rules:
        choices = self.choices
        allowed, without = choices.get("only", rules.operators), choices.get("without", "")
        if set(choices.get("only", "")) & set(without) or {"whole", "fractions"} <= set(choices):
            raise UserError("rules-contradict")
        operators = "".join(op for op in allowed if op not in without)
        usual_fractions = rules.fractions and "/" in operators and "whole" not in choices
        every_tile = choices.get("every_tile", rules.every_tile)
        return replace(
            rules,
            operators=operators,
            every_tile=every_tile,
            fractions=choices.get("fractions", usual_fractions),
        )

    def require_only_rules(self) -> None:
        if any(name in self.choices for name in _ONLY_DEALT):
            raise UserError("rules-only-when-dealing")

    def draw(self, keywords: dict[str, str] | None = None) -> Draw:
        """A game with a single target needs only its cards."""
        self.require_only_rules()
        preset = PRESETS[self.choices.get("preset", "tv")]
        if len(preset.targets) > 1:
            return read_draw(self.rest, keywords or ())
        (target,), cards = preset.targets, list(read_tiles(self.rest))
        if len(cards) == preset.tiles + 1 and target in (cards[0], cards[-1]):
            cards.remove(target)
        if len(cards) != preset.tiles:
            raise UserError("rules-card-count", cards=preset.tiles, count=len(cards))
        return Draw(target, tuple(cards))


def read(text: str) -> Asked:
    plain = normalise(text)
    left, choices = plain.text, dict[str, Any]()

    def take(
        name: str, phrase: re.Pattern[str], value_of: Callable[[re.Match[str]], object]
    ) -> None:
        nonlocal left
        while found := phrase.search(left):
            value = value_of(found)
            if name in ("only", "without"):
                choices[name] = choices.get(name, "") + str(value)
            elif choices.setdefault(name, value) != value:
                raise UserError("rules-twice", typed=shortened(plain.as_typed(*found.span())))
            left = left[: found.start()] + "\0" * len(found[0]) + left[found.end() :]

    for each in _PHRASES:
        take(*each)
    uncounted = reduce(lambda text, phrase: phrase.sub("", text), _COUNTED.values(), left)
    if not re.search(r"\d", uncounted):  # Beside a draw, `4 tiles` only describes it.
        for name, phrase in _COUNTED.items():
            take(name, phrase, _count)
    if choices and _PADDING.fullmatch(left.replace("\0", " ")):
        return Asked(choices, "")
    kept = (plain.as_typed(*each.span()) for each in re.finditer("[^\0]+", left))
    return Asked(choices, " ".join(kept).strip())


def written(options: Options) -> str:
    """Briefly enough for a button."""
    rules, usual = options.rules_in_force, PRESETS[options.preset].rules
    words = [
        options.preset,
        options.level,
        options.random and "random",
        rules.operators != usual.operators and f"only{rules.operators}",
        rules.every_tile > usual.every_tile and "every",
        rules.fractions > usual.fractions and "frac",
        rules.fractions < usual.fractions and "/" in rules.operators and "no frac",
        options.tiles and f"{options.tiles}t",
        options.max_target and f"max{options.max_target}",
        options.large is not None and f"{options.large}L",
    ]
    return " ".join(word for word in words if word)


def with_default(text: str, default: str) -> str:
    """A chat's default fills in what was not said, unless a game is named or a draw is typed."""
    typed, usual = read(text), read(default).choices
    if typed.rest or "preset" in typed.choices:
        return text
    for rivals in ({"level", "random"}, {"only", "without", "fractions"}, {"large", "small"}):
        if rivals & set(typed.choices):
            usual = {name: value for name, value in usual.items() if name not in rivals}
    return written(Asked(usual | typed.choices, "").options())


def refusal(error: Exception) -> UserError:
    assert isinstance(error, RulesError)
    return UserError("rules-conflict", cause=error.cause, limit=error.limit or 0)
