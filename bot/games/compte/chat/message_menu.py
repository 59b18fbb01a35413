"""“Solve this draw”, in the menu of any message."""

from bot.chat.buttons import numbered_if_alike
from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.games.compte.chat import solver
from bot.games.compte.chat.draws_in_talk import queries_in

_MOST_CHOICES = 5


async def solve(context: Context) -> None:
    quote = context.request.quote
    queries = queries_in(quote.text) if quote else []
    if not queries:
        raise UserError("menu-no-draw")
    choices = [Button(str(each.draw), f"solve {each}") for each in queries]
    rows = [[each] for each in numbered_if_alike(choices) if each.fits][:_MOST_CHOICES]
    if len(rows) > 1:
        await context.send(Reply([context.say("menu-which-draw")], rows, privacy=Privacy.DISCREET))
    else:
        await solver.solve(context, queries[0])
