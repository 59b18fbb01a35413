"""The home screen: today's challenges, what is in progress, the league's table and the record."""

from collections.abc import Sequence

from bot.domain import dailies, duels, player_record, plays, sprints, web_addresses
from bot.domain.calendar import DAY
from bot.domain.game import Challenge
from bot.domain.league import leaderboard, stats
from bot.domain.league.leaderboard import Standing
from bot.domain.league.periods import Period
from bot.domain.modes.base import Play
from bot.domain.modes.daily import DAILY
from bot.domain.player_record import GameRecord
from bot.domain.rooms import codes, hosting
from bot.domain.rounds import running
from bot.storage.duels import PUZZLES
from bot.storage.rooms import Phase
from bot.text import speed_lines
from bot.web import modes
from bot.web.context import Context
from bot.web.features import Feature
from bot.web.modes.duel import title as duel_title
from bot.web.modes.round import length
from bot.web.modes.round import title as round_title
from bot.web.screens import ladder
from bot.web.screens.sprints import tables as sprint_tables
from bot.web.views import Button, Card, Json, Row, action, go, main

_LEADERS_SHOWN, _LEAGUES_SHOWN, _DAYS_SHOWN, _ROOMS_SHOWN = 5, 3, 14, 2
_UNNAMED_HOST = "terminal:user/player"  # whom `puzzlebot web` signs in


async def _home(context: Context) -> Json:
    actor, say = context.actor, context.say
    today, recent = await dailies.today(actor), await plays.recent(actor)
    return {
        "kind": "home",
        "name": web_addresses.HOME,
        "title": _greeting(context),
        "subtitle": say.day(actor.today),
        "dailies": [_daily(context, each, recent) for each in today.puzzles],
        "notice": [say("daily-closed-here")] if today.is_closed else [],
        "archive": go(say.text("web-archive"), f"archive-{actor.today - DAY}"),
        "in_progress": [*await _contests(context), *await _plays(context, recent)],
        "games": [_game(context, each) for each in await player_record.of(actor)],
        "leagues": [*await _leagues(context), *await ladder.cards_for_home(context)],
        "rooms": await _rooms(context),
        "record": await _record(context),
    }


def _greeting(context: Context) -> str:
    """Return a greeting, with the user's name unless that is only a placeholder."""
    say, user = context.say, context.actor.user
    if user.key == _UNNAMED_HOST or user.name == user.account:
        return say.text("web-hello-unnamed")
    return say.text("web-hello", name=user.name)


def _item(game: str, button: Button, detail: str) -> Json:
    return {"game": game, "button": button, "detail": detail}


def _daily(context: Context, challenge: Challenge, recent: Sequence[Play]) -> Json:
    say, today, name = context.say, context.actor.today, challenge.name
    attempts = (play.record for play in recent if play.mode is DAILY)
    own = next((each for each in attempts if (each.occasion, each.day) == (name, today)), None)
    status = "new" if own is None else "done" if own.finished else "begun"
    detail = say.text(
        "web-daily-status",
        status=status,
        points=own.points if own else 0,
        most=challenge.most_points,
    )
    button = action(say.text(f"{name}-title"), "daily", name=name, day=today)
    return _item(challenge.game, button, detail) | {"is_done": status == "done"}


async def _contests(context: Context) -> list[Json]:
    actor, say, items = context.actor, context.say, []
    for round_ in await running.open_to(actor):
        if round_.parts > 1:
            button = go(say.text("homework-name"), web_addresses.of_round(round_.id))
        else:
            button = action(round_title(say, round_), "join", round_id=round_.id)
        item = _item(round_.game, button, say.text("web-running"))
        items.append(item | {"ends_at": round_.ends_at.timestamp()})
    for run in await sprints.under_way(actor):
        resume = action(say.text("web-sprint"), "sprint-resume", run_id=run.id)
        detail = say.text("web-sprint-solved", solved=run.solved)
        items.append(_item(run.game, resume, detail))
    for duel in await duels.under_way(actor):
        own = duel.seat_of(actor.player)
        status = say.text("web-duel-status", done=int(bool(own and own.done)))
        played = sum(map(own.has_played, range(1, PUZZLES + 1))) if own else 0
        detail = f"{status} · {played}/{PUZZLES} · {length(say, duel.seconds)}"
        button = go(duel_title(say, duel), web_addresses.of_duel(duel.code))
        items.append(_item(duel.game, button, detail))
    return items


async def _plays(context: Context, recent: Sequence[Play]) -> list[Json]:
    """Return the open plays, but for those that are listed as a contest or as today's."""
    actor, items = context.actor, []
    for play in recent:
        is_listed = play.mode.terms.sealed or play.record.day == actor.today
        if play.record.is_touched and not is_listed and await plays.is_open(actor, play):
            frame = await modes.frame_of(context, play, is_open=True)
            button = go(frame.title, web_addresses.of_play(play.record.id))
            items.append(_item(play.game.name, button, frame.subtitle))
    return items


def _game(context: Context, record: GameRecord) -> Json:
    say, web_game = context.say, context.game(record.game)
    game, tallies = record.game, record.results.kinds.values()
    buttons = [
        main(action(say.text(web_game.play_label), "practise", game=game)),
        action(say.text("button-train"), "train", game=game),
        action(say.text("button-sprint"), "sprint", game=game),
        go(say.text("button-computer"), f"computer-{game}"),
        go(say.text("web-more-ways"), f"new-{game}"),
    ]
    if record.reviews_due:
        label = say.text("button-review-due", count=record.reviews_due)
        buttons.append(action(label, "review", game=game))
    return {
        "game": game,
        "title": say.text(f"{game}-course-title"),
        "pitch": say.text(web_game.pitch),
        "buttons": buttons,
        "solved": sum(each.solved for each in tallies),
        "tried": sum(each.tried for each in tallies),
        "rating": round(record.ratings[-1].value) if record.ratings else None,
        "speed": speed_lines.of_a_record(say, record.speed),
    }


async def _leagues(context: Context) -> list[Card]:
    say, cards, runs = context.say, list[Card](), list[Card]()
    for member in (await leaderboard.in_own_leagues(context.actor))[:_LEAGUES_SHOWN]:
        table = await leaderboard.table(member, Period.of("week", member.today))
        heading = say.text("web-league", number=len(cards) + 1)
        lines = [] if table else [say("top-empty")]
        cards.append({"heading": heading, "lines": lines, "table": _rows(table, member.player)})
        runs = runs or await sprint_tables(context, member, context.services.games)
    cards += runs
    return cards or [{"heading": say.text("web-league", number=1), "lines": [say("web-no-league")]}]


def _rows(table: Sequence[Standing], player: int) -> list[Row]:
    """Return the leaders, and the player wherever they stand."""
    return [
        {"rank": rank, "name": total.name, "points": total.points, "is_own": total.player == player}
        for place, (rank, total) in enumerate(table)
        if place < _LEADERS_SHOWN or total.player == player
    ]


async def _rooms(context: Context) -> Card:
    say, hosted = context.say, await hosting.hosted_by(context.actor)
    buttons = [
        go(say.text("room-heading", code=codes.spaced(room.code)), web_addresses.of_room(room.id))
        for room in hosted[:_ROOMS_SHOWN]
        if room.phase is not Phase.CLOSED
    ]
    buttons.append(go(say.text("room-open-one"), web_addresses.NEW_ROOM))
    buttons += [go(say.text("room-yours"), web_addresses.ROOMS)] if hosted else []
    return {
        "heading": say.text("room-home-heading"),
        "lines": [say("room-pitch")],
        "buttons": buttons,
    }


async def _record(context: Context) -> Json:
    say, today, found = context.say, context.actor.today, await stats.of(context.actor)
    days = []
    for day in (today - ago * DAY for ago in reversed(range(_DAYS_SHOWN))):
        points = found.points_by_day[day] if found else 0
        result = (
            "none" if not (found and points) else "some" if points < found.perfect_day else "all"
        )
        days.append(
            {"result": result, "label": say.text("web-day", day=say.day(day), points=points)}
        )
    return {
        "streak": found.streak.current if found else 0,
        "best_streak": found.streak.longest if found else 0,
        "points": found.points_by_day.total() if found else 0,
        "days": days,
    }


FEATURE = Feature({web_addresses.HOME: _home})
