"""A duel in words: how far it has got, and its result."""

from bot.chat.messages import Button
from bot.contests import lengths
from bot.core.router import KEYWORDS
from bot.play.game import AnyGame
from bot.play.moves import Entry
from bot.storage import duels, plays
from bot.storage.duels import Duel, Duellist
from bot.storage.session import Session
from bot.text.styles import BLANK, Line, shortened
from bot.text.translator import Translator

PUZZLES = 5
_NUMBERS = range(1, PUZZLES + 1)
_NAME_LENGTH = 24
Message = tuple[list[Line], list[list[Button]]]


def is_public(duel: Duel, number: int) -> bool:
    """Whether both have played that puzzle."""
    return duel.ended or (duel.taken and all(each.has_played(number) for each in duel.duellists))


def terms(say: Translator, game: AnyGame, duel: Duel) -> Line:
    return say(
        "duel-terms", game=game.name, total=PUZZLES, length=lengths.in_words(say, duel.seconds)
    )


def line_to_send(say: Translator, duel: Duel) -> list[Line]:
    command = f"/{duel.game} {KEYWORDS.shown('duel', say.language)} {duel.code}"
    return say.lines("duel-line-to-send", command=command)


async def so_far(db: Session, game: AnyGame, duel: Duel, duellist: Duellist) -> Message:
    say, rival = Translator(duellist.language), duel.rival_of(duellist)
    lines = [title(say, duel)]
    if duellist.opened and is_public(duel, duellist.opened):
        lines += [BLANK, *await _comparison(db, say, game, duel, duellist.opened)]
        lines += [BLANK, *await _scores(db, say, game, duel)]
    elif not duellist.opened:
        lines.append(terms(say, game, duel))
    if not (duel.taken or duel.invited):
        lines += [BLANK, *line_to_send(say, duel)]
    if duellist.done:
        waited_for = _name(rival) if rival else say.text("duel-nobody-yet")
        return [*lines, BLANK, say("duel-waiting", name=waited_for)], []
    number = duellist.opened + (duellist.bell_at is None)
    start = Button(say.text("button-duel-puzzle", number=number), f"bout {duel.code} {number}")
    leave = [Button(say.text("button-forfeit"), f"forfeit {duel.code}")] if duel.taken else []
    return lines, [[start, *leave]]


async def result(db: Session, game: AnyGame, duel: Duel, duellist: Duellist) -> Message:
    say, rival = Translator(duellist.language), duel.rival_of(duellist)
    lines = [title(say, duel)]
    details = Button(say.text("button-duel-details"), f"duel-details {duel.code}")
    if not rival:
        another = Button(
            say.text("button-duel"), f"/{duel.game} duel {duel.seconds}s {duel.options}"
        )
        lines.append(say("duel-rival-left" if duel.taken else "duel-not-taken"))
        return lines, [[another] * another.fits + [details]]
    points = await totals(db, game, duel)
    own, other = points[duellist.seat], points[rival.seat]
    winner = _name(duellist if own > other else rival)
    wins, losses, draws = await duels.rivalry(db, duellist.player, rival.player)
    lines += [
        *await _scores(db, say, game, duel),
        BLANK,
        say(
            "duel-drawn" if own == other else "duel-won",
            name=winner,
            high=max(own, other),
            low=min(own, other),
        ),
        say(
            "duel-record",
            name=_name(duellist),
            wins=wins,
            rival=_name(rival),
            losses=losses,
            draws=draws,
        ),
    ]
    return lines, [[Button(say.text("button-rematch"), f"duel-again {duel.code}"), details]]


async def side_by_side(db: Session, say: Translator, game: AnyGame, duel: Duel) -> Message:
    lines = [title(say, duel)]
    for number in _NUMBERS:
        lines += [BLANK, *await _comparison(db, say, game, duel, number)]
    solutions = [
        Button(say.text("button-duel-solution", number=each), f"duel-debrief {duel.code} {each}")
        for each in _NUMBERS
    ]
    return lines, [solutions]


async def totals(db: Session, game: AnyGame, duel: Duel) -> dict[int, int]:
    return {seat: sum(points) for seat, points in (await _points(db, game, duel)).items()}


async def _ranked(db: Session, game: AnyGame, duel: Duel, number: int) -> list[Entry]:
    entries = [
        Entry(each.player, _name(each), record.points, record.method)
        for each in duel.duellists
        if (record := await plays.on_occasion(db, each.player, duel.occasion(number)))
    ]
    return game.rank(game.load(duel.puzzles[number - 1]), entries)


async def _points(db: Session, game: AnyGame, duel: Duel) -> dict[int, list[int]]:
    """By seat, for each puzzle that both have played."""
    ranked = [await _ranked(db, game, duel, each) for each in _NUMBERS if is_public(duel, each)]
    return {
        each.seat: [sum(e.points for e in entries if e.player == each.player) for entries in ranked]
        for each in duel.duellists
    }


async def _scores(db: Session, say: Translator, game: AnyGame, duel: Duel) -> list[Line]:
    points = await _points(db, game, duel)
    return [
        say(
            "duel-score",
            name=_name(each),
            parts=" + ".join(map(str, points[each.seat])),
            points=sum(points[each.seat]),
        )
        for each in duel.duellists
    ]


async def _comparison(
    db: Session, say: Translator, game: AnyGame, duel: Duel, number: int
) -> list[Line]:
    puzzle = game.load(duel.puzzles[number - 1])
    entries = {entry.player: entry for entry in await _ranked(db, game, duel, number)}
    lines = [say("duel-puzzle", number=number), *game.label(say, puzzle)[:1]]
    for each in duel.duellists:
        entry = entries.get(each.player)
        lines += (
            game.entry(say, puzzle, entry) if entry else [say("duel-no-answer", name=_name(each))]
        )
    return lines


def title(say: Translator, duel: Duel) -> Line:
    names = [_name(each) for each in duel.duellists]
    return say("duel-title", count=len(names), first=names[0], second=names[-1])


def _name(duellist: Duellist) -> str:
    return shortened(duellist.name, _NAME_LENGTH)
