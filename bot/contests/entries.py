"""The round mode: sealed answers to one puzzle, until the time is up."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy
from bot.chat.text import Line
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play, Secret
from bot.play.moves import Terms
from bot.storage import rounds
from bot.storage.plays import PlayRecord

_TOLD_IT_IS_LATE = timedelta(minutes=10)


class InRound(Mode):
    name = "round"
    terms = Terms(scored=True, sealed=True, hint_cost=None)
    privacy = Privacy.PRIVATE
    presses = True

    async def offers(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        found = await rounds.of_chat(
            context.db, context.request.chat, context.sent_at - _TOLD_IT_IS_LATE
        )
        return [on_offer(each) for each in found if each.game == game.name]

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        now = context.services.now()
        return [
            Secret(
                each.puzzle,
                UserError("lock-round", seconds=ceil((each.ends_at - now).total_seconds())),
            )
            for each in await rounds.known_to(
                context.db, context.request.chat, context.known_player, now
            )
            if each.game == game.name
        ]

    def too_late(self, context: Context, record: PlayRecord) -> UserError:
        return UserError("round-over")

    def is_offered_by(self, record: PlayRecord, buttons: Sequence[str]) -> bool:
        return any(each.split()[:2] == ["join", str(record.round_id)] for each in buttons)

    def heading(self, context: Context, play: Play) -> Line:
        return context.say("play-title", title=context.say.text("round-title"))

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        return [context.say("round-sealed")]

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        return []


def on_offer(round_: rounds.Round) -> PlayRecord:
    return PlayRecord(
        round_.game,
        InRound.name,
        round_.puzzle,
        round_id=round_.id,
        closes_at=round_.ends_at,
        finished=round_.ended,
    )
