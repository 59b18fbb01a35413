"""The end of a round in words: one message whatever the number of players, and the full list."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from bot.chat.buttons import page_buttons
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import BLANK, Line, shortened, unstyled
from bot.chat.translator import Translator
from bot.contests import matches
from bot.play.game import AnyGame
from bot.play.moves import Entry
from bot.storage.rounds import Round, Total

_ROOM = 1_300  # characters; escaping them may add half as many again, and Discord takes 2,000
_NAME_LENGTH = 24
_PAGE = 12


class _Cut(NamedTuple):
    methods: int
    names: int
    totals: int


_CUTS = (_Cut(8, 12, 15), _Cut(6, 5, 10), _Cut(4, 3, 8), _Cut(2, 2, 5))


class Results(NamedTuple):
    game: AnyGame
    round_: Round
    entries: Sequence[Entry]  # best first
    totals: Sequence[Total]
    goes_on: bool
    is_deserted: bool

    @property
    def puzzle(self) -> Any:  # noqa: ANN401
        return self.game.load(self.round_.puzzle)

    @property
    def has_a_table(self) -> bool:
        return bool(self.round_.planned or self.round_.series != self.round_.id)


def summary(results: Results) -> Reply:
    say, round_, groups = Translator(results.round_.language), results.round_, _grouped(results)
    for cut in _CUTS:
        lines = _lines(say, results, groups, cut)
        if len(unstyled(lines)) <= _ROOM:
            break
    buttons = [] if results.goes_on else [_rematch(say, round_)]
    if (
        len(groups) > cut.methods
        or any(len(group) > cut.names for group in groups)
        or (results.has_a_table and len(results.totals) > cut.totals)
    ):
        buttons.append(Button(say.text("button-everyone"), f"results {round_.id}"))
    if round_.puzzle:
        own_way = [
            each for row in results.game.debrief(say, results.puzzle, None).buttons for each in row
        ]
        buttons += own_way or [Button(say.text("button-debrief"), f"debrief {round_.id}")]
    return Reply(lines, [buttons], privacy=Privacy.PUBLIC, urgent=True)


def page(say: Translator, results: Results, number: int | None) -> Reply:
    """Each player's own method, and then the whole table."""
    game, puzzle, shown = results.game, results.puzzle, number or 0
    items = [game.entry(say, puzzle, e._replace(name=shortened(e.name))) for e in results.entries]
    table = _table(say, results, len(results.totals))
    items += [[line] for line in table[2:]]
    if table:
        items[len(results.entries)][:0] = table[:2]
    last = max(len(items) - 1, 0) // _PAGE
    shown = min(shown, last)
    lines = [
        *game.label(say, puzzle),
        *(line for item in items[shown * _PAGE :][:_PAGE] for line in item),
    ]
    lines += [BLANK, say("page-number", page=shown + 1, pages=last + 1)]
    turn = page_buttons(say, shown, last, lambda other: f"results {results.round_.id} {other}")
    return Reply(lines, turn, privacy=Privacy.DISCREET, replaces=number is not None)


def _grouped(results: Results) -> list[list[Entry]]:
    groups: dict[Hashable, list[Entry]] = {}
    for entry in results.entries:
        assert entry.method
        sameness = results.game.sameness(results.puzzle, entry.method)
        groups.setdefault((entry.points, sameness), []).append(entry)
    return list(groups.values())


def _lines(say: Translator, results: Results, groups: list[list[Entry]], cut: _Cut) -> list[Line]:
    game, round_ = results.game, results.round_
    lines = [
        say(
            "round-stopped"
            if round_.stopped
            else "round-over-early"
            if _is_early(results)
            else "round-time-is-up"
        )
    ]
    if round_.puzzle:
        lines += [*game.label(say, results.puzzle), BLANK]
        for group in groups[: cut.methods]:
            names = _names(say, [entry.name for entry in group], cut.names)
            lines += game.entry(say, results.puzzle, group[0]._replace(name=names))
        if unshown := sum(map(len, groups[cut.methods :])):
            lines.append(say("round-more-answers", count=unshown))
        lines += [] if groups else [say("round-nobody")]
        lines += [say("round-voided")] if round_.voided else []
        lines += [BLANK, say("round-best"), *game.outcome(say, results.puzzle)]
    return [*lines, *_table(say, results, cut.totals), *_sequel(say, results, cut)]


def _is_early(results: Results) -> bool:
    entries, game = results.entries, results.game
    return results.round_.chat.private and any(
        each.method and game.is_perfect(results.puzzle, each.method) for each in entries
    )


def _table(say: Translator, results: Results, most: int) -> list[Line]:
    if not (results.has_a_table and results.totals):
        return []
    rows = [
        say("round-total", name=shortened(name, _NAME_LENGTH), points=points)
        for name, points in results.totals[:most]
    ]
    if len(results.totals) > most:
        rows.append(say("round-more-totals", count=len(results.totals) - most))
    return [BLANK, say("round-totals"), *rows]


def _sequel(say: Translator, results: Results, cut: _Cut) -> list[Line]:
    round_, leaders = results.round_, matches.leaders(results.totals)
    if not round_.planned or round_.stopped:
        return []
    if results.goes_on:
        key = "match-next" if round_.number < round_.planned else "match-tied"
        return [BLANK, say(key, number=round_.number + 1, seconds=matches.PAUSE.seconds)]
    lines = [BLANK, *([say("match-deserted")] if results.is_deserted else [])]
    if not (leaders and leaders[0].points):
        return [*lines, say("match-no-winner")]
    names = _names(say, [each.name for each in leaders], cut.names)
    return [*lines, say("match-winner", count=len(leaders), names=names, points=leaders[0].points)]


def _names(say: Translator, names: Sequence[str], most: int) -> str:
    shown = [shortened(name, _NAME_LENGTH) for name in names[:most]]
    others = [say.text("round-others", count=len(names) - most)] if len(names) > most else []
    return say.listing([*shown, *others])


def _rematch(say: Translator, round_: Round) -> Button:
    """It carries the settings, so it still works once the old round has been deleted."""
    sends = f"again {round_.game} {round_.id} {round_.planned} {round_.seconds}"
    whole = Button(say.text("button-rematch"), f"{sends} {round_.options}".strip())
    return whole if whole.fits else whole._replace(sends=sends)
