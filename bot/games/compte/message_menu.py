"""“Solve this draw”, in the menu of any message."""

from functools import partial

from bot.chat.buttons import numbered_if_alike
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Feature
from bot.games.compte import solver
from bot.games.compte.quoted_draws import queries_in
from bot.play.referee import Referee

_MOST_CHOICES = 5


def feature(referee: Referee) -> Feature:
    action = Action("solve-quoted", partial(_solve, referee), menu_label="menu-solve-this-draw")
    return Feature(actions=[action])


async def _solve(referee: Referee, context: Context) -> None:
    quote = context.request.quote
    queries = queries_in(quote.text) if quote else []
    if not queries:
        raise UserError("menu-no-draw")
    choices = [Button(str(each.draw), f"solve {each}") for each in queries]
    rows = [[each] for each in numbered_if_alike(choices) if each.fits][:_MOST_CHOICES]
    if len(rows) > 1:
        await context.send(Reply([context.say("menu-which-draw")], rows, privacy=Privacy.DISCREET))
    else:
        await solver.solve(referee, context, queries[0])
