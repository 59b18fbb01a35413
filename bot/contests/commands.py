"""The keywords and buttons of contests."""

from functools import partial

from bot.chat.messages import Button, Privacy, Reply
from bot.contests import agenda, debrief, duels, duties, lengths, rounds, stop
from bot.core.context import Context
from bot.core.features import Action, Feature, Keyword
from bot.play.game import AnyGame
from bot.play.referee import Referee

_ROUNDS_OFFERED = ((30, 120, 600), (3_600, 86_400, 604_800))
_MATCHES_OFFERED = (3, 5, 10)
_HOMEWORK_OFFERED = (86_400, 259_200, 604_800)


def feature(referee: Referee) -> Feature:
    keywords = {
        "round": (rounds.typed_round, "button-round"),
        "match": (rounds.typed_match, "button-match"),
        "duel": (duels.typed, "button-duel"),
        "duels": (agenda.show, ""),
        "contest": (_choose, "button-contest"),
        "homework": (_homework, ""),
        "stop": (stop.typed, ""),
    }
    return Feature(
        actions=[
            Action("join", partial(rounds.join, referee)),
            Action("again", partial(rounds.again, referee)),
            Action("rematch", partial(rounds.rematch, referee)),
            Action("stop", partial(stop.pressed, referee)),
            Action("results", partial(debrief.everyone, referee)),
            Action("debrief", partial(debrief.of_round, referee)),
            Action("duel", partial(duels.take_up, referee), linkable=True),
            Action("bout", partial(duels.open_puzzle, referee), linkable=True),
            Action("duels", partial(agenda.pressed, referee), linkable=True),
            Action("duel-pass", partial(duels.pass_on, referee)),
            Action("duel-details", partial(debrief.side_by_side, referee)),
            Action("forfeit", partial(duels.forfeit, referee)),
            Action("duel-again", partial(duels.again, referee)),
            Action("duel-debrief", partial(debrief.of_duel, referee)),
        ],
        duties=[partial(duties.due, referee), partial(duels.due, referee)],
        keywords=[
            Keyword(game.name, name, partial(run, referee, game), label)
            for game in referee.games.values()
            for name, (run, label) in keywords.items()
        ],
    )


async def _homework(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    """The word alone starts nothing, since a class says it for other reasons too."""
    if text:
        await rounds.typed_round(referee, game, context, text, _HOMEWORK_OFFERED[0])
        return
    say = context.say
    if context.request.chat.private:
        how = say("homework-in-private", game=game.name)
        buttons = [Button(say.text("button-homework-sheet"), f"/{game.name} sheet")]
    else:
        how = say("homework-choose", game=game.name)
        buttons = [
            Button(lengths.in_words(say, each), f"again {game.name} 0 0 {each}")
            for each in _HOMEWORK_OFFERED
        ]
    lines = [*say.lines("homework"), how]
    await context.send(Reply(lines, [buttons], privacy=Privacy.DISCREET))


async def _choose(referee: Referee, game: AnyGame, context: Context, options: str) -> None:
    say = context.say
    words = referee.order(context, game, options, may_be_impossible=True).words if options else ""
    rows = [
        *(
            [
                Button(lengths.in_words(say, each), f"again {game.name} 0 0 {each} {words}".strip())
                for each in row
            ]
            for row in _ROUNDS_OFFERED
        ),
        [
            Button(
                say.text("button-match-of", count=each),
                f"again {game.name} 0 {each} {game.usual_seconds} {words}".strip(),
            )
            for each in _MATCHES_OFFERED
        ],
    ]
    rows = [[each for each in row if each.fits] for row in rows]
    lines = say.lines("contest-choose", game=game.name)
    await context.send(Reply(lines, [row for row in rows if row], privacy=Privacy.DISCREET))
