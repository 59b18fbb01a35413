"""Keeping the record of every play, whatever its mode."""

import logging
from functools import partial

from bot.chat.protocols import Platform
from bot.core.context import Context
from bot.core.features import Due
from bot.core.services import Services
from bot.play.course import Traits
from bot.play.mode import Mode, Play
from bot.play.referee import Referee
from bot.storage import history, reviews, training_plays
from bot.storage.history import Result
from bot.storage.session import Session
from bot.training import misses
from bot.training.modes import Lesson, is_aided
from bot.workers.pool import TooManyJobsError, WorkersBusyError

log = logging.getLogger(__name__)

KINDS = ("practice", "training", "drill", "review", "daily", "contest")
_ASSESSED_IN_A_ROW = 50


async def witness(context: Context, db: Session, play: Play) -> None:
    record, state, course = play.record, play.state, play.game.course
    solved = course.is_solved(state)
    if state.terms.scored:
        if solved:
            await reviews.strike_out(db, record)
        else:
            await misses.assume(db, record, context.sent_at)
    elif not (record.finished or record.method) and state.progress == play.game.progress():
        return  # Looking at a puzzle is not failing at it.
    if solved and (lesson := await training_plays.find(db, record.id)):
        solved = bool(lesson.passed)  # The player has been told that it is a miss.
    unaided = solved and not is_aided(play)
    result = Result(record.id, _kind(play.mode), *course.traits(state.puzzle), solved, unaided)
    await history.note(db, record, result)


def _kind(mode: Mode) -> str:
    if isinstance(mode, Lesson):
        return mode.name
    return "contest" if mode.terms.sealed else "daily" if mode.terms.scored else "practice"


async def assess_new_puzzles(referee: Referee, services: Services, platform: Platform) -> list[Due]:
    """A duty that posts nothing. Naming a technique is too slow for a move, or for /stats."""
    workers = services.workers
    for game, puzzle in await history.unassessed(services.db.read, _ASSESSED_IN_A_ROW):
        job = partial(referee.games[game].course.assess, puzzle, workers.time_cap)
        try:
            traits = await workers.run(job, owner="history")
        except (WorkersBusyError, TooManyJobsError):
            break  # Players come first.
        except Exception as error:  # Tried again, it would fail every second.
            log.warning("A puzzle of %s was not assessed (%r)", game, error)
            traits = Traits()
        async with services.db.writing() as db:
            await history.set_assessed(db, puzzle, traits.level, traits.technique)
    return []
