"""The round mode: sealed answers to one puzzle, until the time is up."""

from collections.abc import Sequence
from datetime import timedelta

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy
from bot.chat.text import Line
from bot.contests import lengths, reveal
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play, Secret
from bot.play.moves import Terms
from bot.storage import bars, chats, members, plays, rounds, running_rounds
from bot.storage.database import Session
from bot.storage.plays import PlayRecord
from bot.storage.rounds import LONGEST_SHORT_ROUND, Round

_TOLD_IT_IS_LATE = timedelta(minutes=10)
_RECOUNTED_WITHIN = timedelta(seconds=15)  # Each new count is a message of the group's allowance.


class Contest(Mode):
    terms = Terms(scored=True, sealed=True, hint_cost=None)
    privacy = Privacy.PRIVATE
    presses = True


class InRound(Contest):
    name = "round"

    async def offers(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        """This channel's first. Others are offered only if an answer can show that it is theirs."""
        request, since = context.request, context.sent_at - _TOLD_IT_IS_LATE
        known = await rounds.known_to(context.db, request.chat, context.known_player, since)
        ours = [each for each in known if each.game == game.name]
        here = [
            each for each in ours if (each.chat, each.channel) == (request.chat, request.channel)
        ]
        elsewhere = [
            each for each in ours if not (each in here or each.ended or game.answers_fit_any)
        ]
        return [on_offer(each) for each in (*here, *elsewhere)]

    async def offers_elsewhere(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        chat, player = context.request.chat, context.known_player
        known = await rounds.known_to(context.db, chat, player, context.sent_at)
        return [on_offer(each) for each in known if each.game == game.name and not each.ended]

    async def whereabouts(self, context: Context, game: AnyGame) -> Sequence[Line]:
        platform, now = context.request.chat.platform, context.sent_at
        if context.in_group or not await running_rounds.has_homework(
            context.db, platform, game.name, now
        ):
            return []
        return (
            [] if await self.offers_elsewhere(context, game) else [context.say("round-not-joined")]
        )

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        now, player, chat = context.services.now(), context.known_player, context.request.chat
        return [
            Secret(
                each.puzzle,
                None
                if each.setter == player
                else UserError(
                    "lock-round", **lengths.roughly((each.ends_at - now).total_seconds())
                ),
            )
            for each in await rounds.known_to(context.db, chat, player, now, context.asker)
            if each.game == game.name
        ]

    async def draws_in_any_group(self, context: Context, target: int) -> list[str]:
        platform = context.request.chat.platform
        return await running_rounds.draws_in_groups(context.db, platform, target, context.sent_at)

    async def admit(self, context: Context, db: Session, record: PlayRecord) -> None:
        round_, player = await _round_of(db, record), context.player
        await _require_welcome(db, round_, player)
        if await bars.is_barred(db, player, context.user.key, bars.of_round(round_.id)):
            raise UserError("round-no-second-try")

    async def count(self, context: Context, db: Session, play: Play) -> None:
        if not play.record.method:
            return
        round_, now = await _round_of(db, play.record), context.services.now()
        await _require_welcome(db, round_, play.record.player)
        await rounds.recount_by(db, round_.id, now + _RECOUNTED_WITHIN)
        if round_.chat.private and play.cannot_improve:  # There is nobody else to wait for.
            play.record.finished = True
            await plays.save(db, play.record)
            await rounds.set_clock(db, round_.id, min(now, round_.ends_at))

    async def wrap_up(self, context: Context, play: Play) -> None:
        round_ = await _round_of(context.db, play.record)
        if round_.chat.private and round_.chat == context.request.chat:
            await reveal.at_once(context, play.game, self, round_)

    def too_late(self, context: Context, record: PlayRecord) -> UserError:
        is_running = record.closes_at and context.sent_at < record.closes_at
        return super().too_late(context, record) if is_running else UserError("round-over")

    def is_in_no_hurry(self, context: Context, record: PlayRecord) -> bool:
        left = (record.closes_at or context.sent_at) - context.sent_at
        return left.total_seconds() > LONGEST_SHORT_ROUND

    def is_offered_by(self, record: PlayRecord, buttons: Sequence[str]) -> bool:
        return any(each.split()[:2] == ["join", str(record.round_id)] for each in buttons)

    def heading(self, context: Context, play: Play) -> Line:
        return context.say("play-title", title=context.say.text("round-title"))

    async def label(self, context: Context, play: Play) -> str:
        left = (play.record.closes_at or context.sent_at) - context.sent_at
        return context.say.text("round-label", **lengths.roughly(left.total_seconds()))

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        round_ = await _round_of(context.db, play.record)
        if round_.ends_at <= context.services.now():
            return []
        return [
            context.say("round-own" if round_.setter == context.known_player else "round-sealed")
        ]

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        return []


async def _require_welcome(db: Session, round_: Round, player: int) -> None:
    if await members.is_excluded(db, (await chats.find(db, round_.chat)).league_id, player):
        raise UserError("excluded-here")


async def _round_of(db: Session, record: PlayRecord) -> Round:
    if round_ := await rounds.find(db, record.round_id or 0):
        return round_
    raise UserError("round-over")


def on_offer(round_: Round) -> PlayRecord:
    return PlayRecord(
        round_.game,
        InRound.name,
        round_.puzzle,
        round_id=round_.id,
        closes_at=round_.ends_at,
        finished=round_.ended,
    )
