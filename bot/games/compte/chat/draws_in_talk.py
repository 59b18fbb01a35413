"""Finding draws in a message that was written for people.

The tiles are a list of numbers. The target is at one end of that list, or is the lone number that
the words around it, or its size, point to.
"""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from bot.chat.errors import UserError
from bot.games.compte.chat import options
from bot.games.compte.chat.queries import Query, query_in
from bot.games.compte.chat.typed_draws import WORDS
from bot.games.compte.chat.typed_hands import CARDS_IN_A_HAND, with_card_values
from bot.text.vocabulary import Vocabulary, fold, words_in
from solvers.compte.presets import PRESETS
from solvers.compte.rules import LARGE_TILES, SMALL_TILES, TELEVISION, TILES_IN_A_DRAW
from solvers.normalisation import normalise

_TALK, _OPTIONS = Vocabulary("talk-patterns"), Vocabulary("option-patterns")
_FEWEST_TILES = 3
_MOST_LISTS = 10
_RULES = ("only", "without", "fractions", "whole")
_GAMES_WITH_RULES = [name for name, preset in PRESETS.items() if preset.rules != TELEVISION]

_BOT_FORMAT = re.compile(r"^ *(\d+ ←(?: \d+)+) *$(?=\n?(.*))", re.MULTILINE)
_OTHER_NUMBERS = re.compile(
    rf"""
      \bhttps?://\S+
    | (?<![\d,]) \b \d\d? : \d\d \b (?! \ \d | ,\ ?\d+, )                   # a time
    | (?<![\d/-]) (?: \d\d?/\d\d?(?:/\d{{2,4}})? | \d{{4}}-\d\d-\d\d ) (?![\d/-])  # a date
    | (?<![\d.]) \d+\.\d+ (?! \.?\d )
    | (?<!\d) \d+ (?: [\ ()]* [+×*÷x] [\ (]* \d+ )+ (?: [\ )]* =\ * \d+ )?     # a sum
    | \b (?= \w*\d ) (?= \w*[^\W\d] ) \w+                                     # 8pm, 18h30
    | (?: [#$£€] | \b{_TALK.pattern("numbered")} \ ? ) \d+ \b (?! \ \d )
    | (?<!\d) \d+ \ ? (?: [%€] | {_TALK.pattern("unit")} \b )
    """,
    re.VERBOSE,
)
_ARTICLE = re.compile(rf"\b{_TALK.pattern('article')} (?=\d)")
_BULLET = re.compile(r"^ *[-•·*] +(?=\d+$)", re.MULTILINE)
_COLUMN = re.compile(r"^(?:\d+\n){2,}\d+$", re.MULTILINE)
_LIST = re.compile(rf"\d+(?:(?: *[,;/|·-] *| +|,? +(?:{WORDS.pattern('and')}|&) +)\d+)*")
_NAMED = re.compile(rf"(?:\b{WORDS.pattern('target')}\b|🎯)(?:\W+[^\W\d]+){{0,3}}\W*$")
_BEFORE_THE_TILES = re.compile(rf"\D{{0,15}}(?:\b{WORDS.pattern('from')}\b|[←:<])\D{{0,30}}")
_AFTER_THE_TILES = re.compile(rf"\D{{0,15}}(?:\b{WORDS.pattern('gives')}\b|[=→>])\D{{0,15}}")
_EVERY_TILE = re.compile(rf"\b{_OPTIONS.pattern('every-tile')}\b")
_TWINS = re.compile(rf"\b{_TALK.pattern('two')} (\d+)'?s?\b(?=,| {WORDS.pattern('and')} )")
_LINKING_WORD = WORDS.pattern("and", "from", "gives", "target", "tiles")
_BREAK_IN_A_LIST = re.compile(rf"\d,? (?!{_LINKING_WORD} )[a-z]+,? \d+(?:\W+\d|\W*$)")
_MISTYPED_NUMBER = re.compile(r"\d[\s,]+(?:\d+[oil]\d*|[oil]\d+)\b|\b\d+[oil]\d*[\s,]+\d")
_NOT_REQUIRED = re.compile(rf"{_TALK.pattern('no-duty')}\b")


def queries_in(text: str) -> list[Query]:
    """Return every draw that a message holds, each with the rules that it names."""
    with suppress(UserError):
        if len((typed := query_in(text)).draw.tiles) >= _FEWEST_TILES:
            return [typed]
    return _found_in(text)


def query_asked(text: str) -> Query:
    """Return the draw that someone sent the solver, alone or inside a sentence."""
    try:
        return query_in(text)
    except UserError:
        if found := in_a_sentence(text):
            return found
        raise


def in_a_sentence(text: str) -> Query | None:
    """Return a sentence's one draw, unless a slip in a plain draw may have cut its tiles short."""
    found = _found_in(text) if len(words_in(text)) > 1 or re.search("[🎯♠♥♦♣]", text) else []
    if len(found) != 1:
        return None
    is_whole = len(found[0].draw.tiles) == TILES_IN_A_DRAW or not _BREAK_IN_A_LIST.search(
        fold(text)
    )
    return found[0] if is_whole and not _MISTYPED_NUMBER.search(fold(text)) else None


def _found_in(text: str) -> list[Query]:
    text = "\n".join(normalise(line).text for line in text.splitlines())
    written = _BOT_FORMAT.findall(text)
    found = [(draw, _rules_in(next_line)) for draw, next_line in written] or _in_talk(text)
    queries = []
    for draw, choices in found:
        with suppress(UserError):
            asked = options.TypedOptions(choices, draw)
            queries.append(Query.of(asked.draw(), asked.options().rules_in_force))
    return list(dict.fromkeys(queries))


def _rules_in(text: str) -> dict[str, Any]:
    """Return the rules that a message written for people chooses.

    In talk, `hard`, `kids`, `every night` and `each tile at most once` choose nothing.
    """
    choices: dict[str, Any] = {}
    for sentence in re.split(r"[.!?\n]", text):
        with suppress(UserError):
            said = options.read(sentence).choices
            choices |= {name: said[name] for name in _RULES if name in said}
            if said.get("preset") in _GAMES_WITH_RULES:
                choices["preset"] = said["preset"]
        for clause in re.split("[:;]", sentence):
            names_the_tiles = any(" " in each for each in _EVERY_TILE.findall(clause))
            if names_the_tiles and not _NOT_REQUIRED.search(clause):
                choices["every_tile"] = True
    return choices


def _in_talk(text: str) -> list[tuple[str, dict[str, Any]]]:
    """Return each draw of a message as it would be typed, with the rules that were chosen."""
    choices = _rules_in(text)
    text = with_card_values(_BULLET.sub("", text.replace("_", " ")))
    text = _ARTICLE.sub("", _TWINS.sub(r"\1, \1", text))
    talk = _OTHER_NUMBERS.sub(" … ", _COLUMN.sub(lambda column: column[0].replace("\n", " "), text))
    numbers = list(_LIST.finditer(talk))
    lone = [each for each in numbers if each[0].isdigit()]
    preset = PRESETS[choices.get("preset", "tv")]
    if joined := _large_then_small(numbers, lone):
        return [(joined, choices)]
    draws = []
    lists = [each for each in numbers if len(re.findall(r"\d+", each[0])) >= _FEWEST_TILES]
    for listed in lists[:_MOST_LISTS]:
        tiles = re.findall(r"\d+", listed[0])
        if len(preset.targets) == 1 or _holds_its_target(tiles):
            draws.append(" ".join(tiles))
        elif target := _target_of(listed, lone):
            draws.append(f"{target} ← {' '.join(tiles)}")
        elif len(tiles) == CARDS_IN_A_HAND and re.search(r"\b24\b", text):
            draws.append(f"24 ← {' '.join(tiles)}")
        elif len(tiles) == preset.tiles + 1:
            ends_on_target = _is_a_tile(tiles[0]) and not _is_a_tile(tiles[-1])
            draws.append(" ".join([tiles[-1], *tiles[:-1]] if ends_on_target else tiles))
        elif _opens_with_a_small_target(tiles):
            draws.append(" ".join(tiles))
    return [(draw, choices) for draw in draws]


def _large_then_small(numbers: list[re.Match[str]], lone: list[re.Match[str]]) -> str | None:
    """Return a television draw whose large and small tiles are listed apart."""
    for first, second in pairwise(numbers):
        large, small = re.findall(r"\d+", first[0]), re.findall(r"\d+", second[0])
        is_a_draw = len(large + small) == TILES_IN_A_DRAW and all(map(_is_a_tile, large + small))
        if is_a_draw and {*map(int, large)} <= {*LARGE_TILES}:
            target = _target_of(second, [each for each in lone if _exceeds_every_tile(each[0])])
            return target and f"{target} ← {' '.join(large + small)}"
    return None


def _exceeds_every_tile(number: str) -> bool:
    return float(number) > max(LARGE_TILES)


def _is_a_tile(number: str) -> bool:
    return float(number) <= max(SMALL_TILES) or float(number) in LARGE_TILES


def _opens_with_a_small_target(numbers: list[str]) -> bool:
    """Return whether the first number looks like a small target, as in a junior draw or in 24."""
    first, *tiles = numbers
    return (
        len(tiles) > _FEWEST_TILES
        and not _is_a_tile(first)
        and float(first) > max(map(float, tiles))
    )


def _holds_its_target(numbers: list[str]) -> bool:
    large = list(filter(_exceeds_every_tile, numbers))
    return len(numbers) > _FEWEST_TILES and large in (numbers[:1], numbers[-1:])


def _target_of(tiles: re.Match[str], lone: list[re.Match[str]]) -> str | None:
    """Return the lone number that is likeliest to be these tiles' target, if any may be."""
    talk = tiles.string

    def likelihood(number: re.Match[str]) -> tuple[int, int]:
        if number.start() < tiles.start():
            between, link = talk[number.end() : tiles.start()], _BEFORE_THE_TILES
        else:
            between, link = talk[tiles.end() : number.start()], _AFTER_THE_TILES
        is_named = _NAMED.search(talk[max(number.start() - 60, 0) : number.start()])
        signs = (is_named, link.fullmatch(between), _exceeds_every_tile(number[0]))
        return sum(map(bool, signs)), -len(between)

    best = max(lone, key=likelihood, default=None)
    return best[0] if best and likelihood(best)[0] else None
