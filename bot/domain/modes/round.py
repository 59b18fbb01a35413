"""The modes of rounds and of homework: sealed answers, until the time is up."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from bot.domain.actor import Actor
from bot.domain.errors import Reason, RefusedError
from bot.domain.game import AnyGame
from bot.domain.modes.base import Contest, Play, Secret
from bot.storage import chats, efforts, followers, members, plays, replay_blocks, rounds
from bot.storage.plays import PlayRecord
from bot.storage.rounds import Round
from bot.storage.session import Session

_OFFERED_AFTER_THE_END = timedelta(minutes=10)  # so that a late answer is told that it is late
_RECOUNTED_WITHIN = timedelta(seconds=15)  # Each new count uses up some of a group's rate limit.


class _InAnyRound(Contest):
    async def admit(self, actor: Actor, db: Session, record: PlayRecord) -> None:
        round_, player = await round_of(db, record), actor.player
        await _require_not_excluded(db, round_, player)
        if await replay_blocks.is_blocked(db, player, actor.user.key, f"round {round_.id}"):
            raise RefusedError(Reason.ROUND_ALREADY_TRIED)

    async def may_show_solution(self, actor: Actor, record: PlayRecord) -> bool:
        return (await round_of(actor.db, record)).ended

    async def on_save(self, actor: Actor, db: Session, play: Play) -> None:
        round_, now = await round_of(db, play.record), actor.services.now()
        await _follow_or_not(actor, db, round_)
        was_refused = self.keeps_a_record and await efforts.has_mistakes(db, play.record.id)
        if not (play.record.method or was_refused):
            return
        await _require_not_excluded(db, round_, play.record.player)
        await rounds.recount_by(db, round_.first_id, now + _RECOUNTED_WITHIN)
        # In a private chat, there is nobody else to wait for.
        if round_.chat.private and play.record.player in await who_is_done(db, play.game, round_):
            play.record.finished = True
            await plays.save(db, play.record)
            await rounds.set_clock(db, round_.first_id, min(now, round_.ends_at))


class InRound(_InAnyRound):
    """It also offers and locks the puzzles of homework, which one query finds with its own."""

    name = "round"

    async def on_offer(self, actor: Actor, games: Sequence[AnyGame]) -> list[PlayRecord]:
        """Return the rounds shown here, then the others if an answer can show that it is theirs."""
        chat, since = actor.chat.chat, actor.sent_at - _OFFERED_AFTER_THE_END
        known = await rounds.known_to(actor.db, chat, actor.known_player, since)
        may_follow = known and chat.private
        followed = await followers.rounds_of(actor.db, actor.key) if may_follow else ()
        place, offered = (chat, actor.channel), list[Round]()
        for game in games:
            ours = _answerable(known, game)
            here = [e for e in ours if (e.chat, e.channel) == place or e.first_id in followed]
            offered += [*here, *(e for e in ours if not (e in here or game.answers_fit_any))]
        return list(map(new_entry, offered))

    async def on_offer_elsewhere(self, actor: Actor, game: AnyGame) -> list[PlayRecord]:
        known = await rounds.known_to(actor.db, actor.chat.chat, actor.known_player, actor.sent_at)
        return [new_entry(each) for each in _answerable(known, game) if not each.ended]

    async def secrets(self, actor: Actor, game: AnyGame) -> list[Secret]:
        player, now = actor.known_player, actor.services.now()
        known = await rounds.known_to(actor.db, actor.chat.chat, player, now, actor.key)
        return [Secret(new_entry(e), e.setter == player) for e in known if e.game == game.name]


class InHomework(_InAnyRound):
    name = "homework"
    keeps_a_record = True


class Place(NamedTuple):
    """Which of a homework's puzzles a play is of."""

    homework: int
    number: int
    total: int


def place_of(record: PlayRecord) -> Place:
    return Place(*map(int, record.occasion.split("-")))


def new_entry(round_: Round) -> PlayRecord:
    """Return the play that anyone who enters this round gets."""
    return PlayRecord(
        round_.game,
        InHomework.name if round_.homework else InRound.name,
        round_.puzzle,
        f"{round_.homework}-{round_.part}-{round_.parts}" if round_.homework else "",
        round_id=round_.id,
        closes_at=round_.ends_at,
        finished=round_.ended,
    )


async def round_of(db: Session, record: PlayRecord) -> Round:
    if round_ := await rounds.find(db, record.round_id or 0):
        return round_
    raise RefusedError(Reason.ROUND_OVER)


async def who_is_done(db: Session, game: AnyGame, round_: Round) -> set[int]:
    """Return the players who could do no better in a round, or in any puzzle of its homework."""
    done = [
        {e.player for e in await plays.in_round(db, part.id) if Play(e, game, ROUND).cannot_improve}
        for part in await rounds.parts_of(db, round_)
    ]
    return set.intersection(*done) if done else set()


def _answerable(known: list[Round], game: AnyGame) -> list[Round]:
    """Return a game's rounds, less the later puzzles of homework if no answer can name those."""
    ours = (each for each in known if each.game == game.name)
    return [each for each in ours if each.part == 1 or not game.answers_fit_any]


async def _follow_or_not(actor: Actor, db: Session, round_: Round) -> None:
    """Send the round's news to wherever the player made their last move."""
    await followers.remove(db, round_.first_id, actor.player)
    if not actor.in_group and round_.chat != actor.chat.chat:
        await followers.add(db, round_.first_id, actor.key, actor.language)


async def _require_not_excluded(db: Session, round_: Round, player: int) -> None:
    if await members.is_excluded(db, (await chats.find(db, round_.chat)).league_id, player):
        raise RefusedError(Reason.EXCLUDED)


ROUND = InRound()
HOMEWORK = InHomework()
