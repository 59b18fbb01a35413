"""Ending a round, once: scoring it, and telling the chat."""

from datetime import timedelta

from bot.chat.messages import Reply
from bot.chat.names import told_apart
from bot.chat.protocols import ChatClosedError, NotDeliveredError
from bot.contests import matches, results
from bot.contests.results import Results
from bot.core import announcer
from bot.core.context import Context
from bot.core.features import Post
from bot.core.services import Services
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play
from bot.play.moves import Entry
from bot.storage import plays, rounds
from bot.storage.database import Session
from bot.storage.rounds import Round

_TRIED_FOR = timedelta(days=1)


async def reveal(services: Services, game: AnyGame, mode: Mode, round_id: int, post: Post) -> None:
    now = services.now()
    async with services.db.writing() as db:
        round_ = await rounds.find(db, round_id)
        if not round_:
            return
        played = [Play(each, game, mode) for each in await plays.in_round(db, round_id)]
        if not await rounds.claim_reveal(db, round_id, now):
            return
        if not round_.ended:  # Otherwise only its post has to be tried again.
            await _score(db, game, round_, played)
            if round_.planned:
                await matches.go_on(db, round_, now)
        await _schedule_what_follows(db, round_, services)
    reply = results.summary(await results_of(services.db.read, game, round_))
    try:
        await post(round_.channel, reply, "end of round")
    except NotDeliveredError as error:
        if now < round_.ends_at + _TRIED_FOR:
            again_at = announcer.time_to_retry(services.now(), error)
            async with services.db.writing() as db:
                await rounds.schedule(db, round_id, "reveal", again_at)
                if following := await rounds.after(db, round_):
                    await rounds.schedule(db, following.id, "card", None)
    except ChatClosedError:
        pass  # Logged already, and trying again would be refused too.


async def _schedule_what_follows(db: Session, round_: Round, services: Services) -> None:
    following = await rounds.after(db, round_)
    if following and not following.puzzle:
        await rounds.schedule(db, following.id, "card", services.now() + matches.PAUSE)


async def at_once(context: Context, game: AnyGame, mode: Mode, round_: Round) -> None:
    """As the reply to whoever ended it."""

    async def reply(_channel: str, message: Reply, _what: str) -> None:
        await context.send(message)

    await reveal(context.services, game, mode, round_.id, reply)


async def results_of(db: Session, game: AnyGame, round_: Round) -> Results:
    records = await plays.in_round(db, round_.id)
    names = told_apart({each.player: each.player_name for each in records})
    entries = {p.player: Entry(p.player, names[p.player], p.points, p.method) for p in records}
    ranked = game.rank(game.load(round_.puzzle), list(entries.values())) if entries else []
    return Results(
        game,
        round_,
        [entries[each.player] for each in ranked],
        await rounds.totals(db, round_),
        goes_on=bool(await rounds.after(db, round_)),
        is_deserted=await matches.is_deserted(db, round_),
    )


async def _score(db: Session, game: AnyGame, round_: Round, played: list[Play]) -> None:
    for play in played:
        play.ring_the_bell()
    records = [play.record for play in played]
    rivals = [
        Entry(each.player, each.player_name, each.points, each.method)
        for each in records
        if each.player != round_.setter and not round_.voided
    ]
    ranked = game.rank(game.load(round_.puzzle), rivals) if rivals else []
    points = {entry.player: entry.points for entry in ranked}
    for record in records:
        record.points = points.get(record.player, 0)
        await plays.save(db, record)
