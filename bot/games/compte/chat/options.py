"""Reading the words that choose a game, its rules and what is dealt."""

import re
from contextlib import suppress
from dataclasses import replace
from operator import add
from typing import Any, NamedTuple

from bot.chat.arguments.parameters import LEVEL, count, flag, phrase
from bot.chat.arguments.scanner import Parameter, Scanner
from bot.chat.errors import UserError
from bot.games.compte import stored_options
from bot.games.compte.chat.typed_draws import read_draw
from bot.games.compte.chat.typed_hands import read_hand
from bot.text.numbers import NUMBER, number_in
from bot.text.vocabulary import Vocabulary
from solvers.compte.presets import PRESETS, Options
from solvers.compte.rules import MAX_TILES_WITH_FRACTIONS, OPS, Draw, Rules, RulesError

_WORDS = Vocabulary("option-patterns")
_SIGNS = {"+": r"\+", "-": r"-(?!\d)", "*": r"[*×·]|x(?![a-z])", "/": "[/÷:]"}
_OPERATIONS = {op: rf"{_SIGNS[op]}|{_WORDS.pattern(op)}(?![a-z])" for op in OPS}
_LIST = (
    rf"(?:(?:[\s,]|{_WORDS.pattern('between-operations')}\b)*(?:{'|'.join(_OPERATIONS.values())}))+"
)
_PADDING = re.compile(rf"\b{_WORDS.pattern('padding')}\b")
_NEEDED = {"needs", "table"}
_ONLY_DEALT = ("level", "large", "small", "tiles", "max_target", "random", *_NEEDED)


def _operations(found: re.Match[str]) -> str:
    return "".join(
        op for op in OPS if re.search(f"(?<![a-z])(?:{_OPERATIONS[op]})|{_SIGNS[op]}", found[1])
    )


_CHOICES = (
    Parameter(
        "preset",
        phrase("|".join(f"(?P<{name}>{_WORDS.pattern(name)})" for name in PRESETS)),
        lambda found: found.lastgroup,
    ),
    Parameter("only", phrase(f"{_WORDS.pattern('only')}({_LIST})"), _operations, add),
    Parameter("without", phrase(f"{_WORDS.pattern('without')}({_LIST})"), _operations, add),
    flag("every_tile", _WORDS.pattern("every-tile")),
    flag("whole", rf"{_WORDS.pattern('without')}\s{_WORDS.pattern('fractions')}"),
    flag("fractions", _WORDS.pattern("fractions")),
    flag("random", _WORDS.pattern("random")),
    LEVEL,
    Parameter(
        "max_target",
        phrase(rf"{_WORDS.pattern('max')}\s?({NUMBER})"),
        lambda found: number_in(found[1]),
    ),
)
_COUNTS = tuple(count(name, _WORDS.pattern(name)) for name in ("large", "small", "tiles"))
_NEEDS = (
    *(
        Parameter("table", phrase(pattern), lambda found: number_in(found[1]))
        for pattern in (
            rf"{_WORDS.pattern('table-before')}\s?({NUMBER})",
            rf"(?:the )?({NUMBER})\s?{_WORDS.pattern('table-after')}",
        )
    ),
    Parameter("needs", phrase(f"{_WORDS.pattern('needs')}({_LIST})"), _operations, add),
)
# Beside a draw these words describe it, as in `4 tiles` or `with: 25 50`.
_WITHOUT_A_DRAW = (*_COUNTS, *_NEEDS)
PARAMETERS = (*_CHOICES, *_WITHOUT_A_DRAW)


class TypedOptions(NamedTuple):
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
            if self.rest and rules.fractions and PRESETS[preset].tiles > MAX_TILES_WITH_FRACTIONS:
                # A typed draw has its own tiles, and the next one dealt cannot have six.
                dealt.setdefault("tiles", PRESETS["game24"].tiles)
            chosen = Options(preset, None if rules == PRESETS[preset].rules else rules, **dealt)
        except RulesError as error:
            raise refusal(error) from None
        if chosen.has_needs and not stored_options.fit_in_a_button(chosen):
            raise UserError("rules-too-many")
        return chosen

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
        """Read the rest as a draw. A game with a single target needs only its cards."""
        self.require_only_rules()
        preset = PRESETS[self.choices.get("preset", "tv")]
        if len(preset.targets) > 1:
            return read_draw(self.rest, keywords or ())
        (target,), cards = preset.targets, list(read_hand(self.rest, preset.tiles))
        if len(cards) == preset.tiles + 1 and target in (cards[0], cards[-1]):
            cards.remove(target)
        if len(cards) != preset.tiles:
            raise UserError("rules-card-count", cards=preset.tiles, count=len(cards))
        return Draw(target, tuple(cards))


def read(text: str) -> TypedOptions:
    if not any(map(str.isalpha, text)):  # Most draws are only numbers, and every option has a word.
        return TypedOptions({}, text.strip())
    scanner = Scanner(text)
    scanner.take(*_CHOICES)
    if not re.search(r"\d", scanner.without(_WITHOUT_A_DRAW)):
        scanner.take(*_WITHOUT_A_DRAW)
    is_all_read = scanner.values and scanner.has_only(_PADDING)
    return TypedOptions(scanner.values, "" if is_all_read else scanner.rest)


def after_options(text: str) -> str:
    """Return the text without its options, or nothing if they cannot be read."""
    try:
        return read(text).rest
    except UserError:
        return ""


def with_default(text: str, default: str) -> str:
    """Fill in what was not said from a chat's default, unless a game is named or a draw typed."""
    typed, usual = read(text), read(default).choices
    if typed.rest or "preset" in typed.choices:
        return text
    for conflicting in ({"level", "random"}, {"only", "without", "fractions"}, {"large", "small"}):
        if conflicting & set(typed.choices):
            usual = {name: value for name, value in usual.items() if name not in conflicting}
    with suppress(UserError):
        return stored_options.to_text(TypedOptions(usual | typed.choices, "").options())
    # `with division` goes over a default of `no division`, and the other way round.
    rivals = {"only", "without", "random"} if _NEEDED & set(typed.choices) else _NEEDED
    usual = {name: value for name, value in usual.items() if name not in rivals}
    return stored_options.to_text(TypedOptions(usual | typed.choices, "").options())


def refusal(error: Exception) -> UserError:
    assert isinstance(error, RulesError)
    return UserError("rules-conflict", cause=error.cause, limit=error.limit or 0)
