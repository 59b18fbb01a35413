"""The lock on rounds, for a request that does not say which chat it comes from."""

from bot.chat.errors import UserError
from bot.contests.entries import InRound
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Secret
from bot.storage import running_rounds


class InRoundAnywhere(InRound):
    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        """What is typed inline may be sent to any group, so every group's round counts."""
        found = await super().secrets(context, game)
        if context.request.inline:
            puzzles = await running_rounds.puzzles_in_groups(
                context.db, context.request.chat.platform, game.name, context.services.now()
            )
            found += [Secret(puzzle, UserError("inline-locked")) for puzzle in puzzles]
        return found
