"""Solving any draw for whoever asks, under the lock: the best method, all of them, a map, why."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bot.domain import solver_lock
from bot.domain.actor import Actor
from bot.games.compte import solver_jobs
from bot.games.compte.game import COMPTE
from bot.games.compte.puzzle import may_take_long
from bot.games.compte.solver_jobs import Page
from solvers.compte import Rules, Solution, solve
from solvers.compte.reachable_targets import Reach, reachable_among
from solvers.compte.rules import TILES_IN_A_DRAW, Draw
from solvers.compte.techniques.easiest_plan import Explanation, explain

T = TypeVar("T")


class Solved(NamedTuple, Generic[T]):
    found: T
    is_private: bool  # It gives away a puzzle that the actor has finished, and others have not.


async def check_lock(
    actor: Actor, tiles: tuple[int, ...], target: int | None, rules: Rules
) -> bool:
    """Raise if these would give away a puzzle in play. Return whether they must stay private."""
    return await solver_lock.check(
        actor, COMPTE, lambda secret: secret.is_given_away_by(tiles, target, rules, ())
    )


async def best(actor: Actor, draw: Draw, rules: Rules, seconds: float) -> Solved[Solution]:
    job = partial(solve, *draw, seconds, rules=rules)
    return await _run(actor, draw, rules, job, lambda found: [found])


async def best_with_chance(
    actor: Actor, draw: Draw, rules: Rules
) -> Solved[tuple[Solution, float | None]]:
    """Return the best method and, for a television draw, the chance that contestants find one."""
    job = partial(solver_jobs.best_with_chance, draw, rules, actor.services.workers.time_cap)
    is_small = len(draw.tiles) <= TILES_IN_A_DRAW
    stopgap = partial(solver_jobs.best_with_chance_in_python, draw, rules) if is_small else None
    return await _run(actor, draw, rules, job, lambda found: [found[0]], stopgap=stopgap)


async def page(actor: Actor, draw: Draw, rules: Rules, number: int, size: int) -> Solved[Page]:
    job = partial(solver_jobs.page, draw, rules, number, size, actor.services.workers.time_cap)
    is_slow = len(draw.tiles) > TILES_IN_A_DRAW
    return await _run(actor, draw, rules, job, lambda found: found.shown, is_slow)


async def explanation(actor: Actor, draw: Draw, rules: Rules) -> Solved[Explanation]:
    job = partial(explain, draw, rules, actor.services.workers.time_cap)
    return await _run(actor, draw, rules, job, _methods_in)


async def reach(
    actor: Actor, tiles: tuple[int, ...], rules: Rules, targets: range
) -> Solved[Reach]:
    is_private = await check_lock(actor, tiles, None, rules)
    job = partial(reachable_among, targets, tiles, actor.services.workers.time_cap, rules=rules)
    return Solved(await actor.compute(job, is_slow=may_take_long(len(tiles))), is_private)


async def _run(
    actor: Actor,
    draw: Draw,
    rules: Rules,
    job: Callable[[], T],
    methods: Callable[[T], Sequence[Solution]],
    is_slow: bool = False,
    stopgap: Callable[[], T] | None = None,
) -> Solved[T]:
    """Check the lock before the job, and after it, since a method may hold a locked draw's."""
    lock, asked = await solver_lock.lock_for(actor, COMPTE), (draw.tiles, draw.target, rules)
    lock.check(lambda secret: secret.is_given_away_by(*asked, ()))
    is_slow = is_slow or may_take_long(len(draw.tiles))
    found = await actor.compute(job, is_slow=is_slow, stopgap=stopgap)
    shown = methods(found)
    return Solved(found, lock.check(lambda secret: secret.is_given_away_by(*asked, shown)))


def _methods_in(found: Explanation) -> list[Solution]:
    return [found.best, *(plan.method for plan in (found.plan, found.other) if plan)]
