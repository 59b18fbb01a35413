"""What a method costs to think of, and from that how hard a draw is.

A method weighs e^−cost. People choose among a draw's methods in proportion to their weights, and
the difficulty is minus the logarithm of the total, so a draw with many cheap methods is easy.
"""

import math
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache

from solvers.compte.canonical_form import CanonicalForm
from solvers.compte.expression import signature
from solvers.compte.player_model import features
from solvers.compte.player_model.forms import list_forms
from solvers.compte.player_model.weights import CHOSEN, FITTED
from solvers.compte.python_search import PythonSearch
from solvers.compte.rules import (
    TELEVISION,
    Draw,
    Number,
    Rules,
    RulesError,
    check_rules,
    check_time_limit,
    checked_draw,
)
from solvers.compte.search import engine, solve

# If it finds nothing in this share of the time limit, the rest goes on finding one method.
SHARE_FOR_LISTING = 0.5

_WEIGHTS = FITTED | CHOSEN


def cost(form: CanonicalForm, tiles: Sequence[Number], rules: Rules) -> float:
    """Return how hard a method is to think of, to compare it with others for the same tiles."""
    return _weighed(features.of_method(form, tiles, rules))


def by_cost(
    forms: Iterable[CanonicalForm], tiles: Sequence[Number], rules: Rules
) -> list[tuple[float, CanonicalForm]]:
    """Return each method with its cost, the likeliest first."""
    return sorted((cost(form, tiles, rules), form) for form in forms)


def difficulty(
    target: int, tiles: Iterable[int], time_limit: float | None = None, *, rules: Rules = TELEVISION
) -> float:
    """Return how hard it is to make the target exactly: higher is harder, `inf` is impossible.

    When the time limit runs out it counts the methods found so far, and so errs on the hard side:
    it is `inf` if there are none yet.
    """
    draw, seconds = checked_draw(target, tiles), check_time_limit(time_limit)
    check_rules(rules, len(draw.tiles))
    engine()  # Before the clock starts, as it may have to compile.
    started = time.monotonic()
    forms, is_complete = list_forms(*draw, rules, started + seconds * SHARE_FOR_LISTING)
    if not (forms or is_complete):
        forms = _best_form(draw, max(started + seconds - time.monotonic(), 0), rules)
    return _difficulty_given(forms, draw, rules)


@lru_cache(maxsize=64)
def cached_difficulty(draw: Draw, rules: Rules) -> float:
    """Return `difficulty`. A dealt draw is rated for its level, and again for its chance."""
    return difficulty(*draw, rules=rules)


def difficulty_without_kernels(draw: Draw, rules: Rules) -> float:
    """Return the `difficulty` of a draw of up to six tiles, more slowly, with nothing compiled."""
    forms, _ = list_forms(*draw, rules, math.inf, search=PythonSearch(draw.tiles, rules))
    return _difficulty_given(forms, draw, rules)


def _difficulty_given(forms: Sequence[CanonicalForm], draw: Draw, rules: Rules) -> float:
    weight = math.fsum(math.exp(-cost(form, draw.tiles, rules)) for form in forms)
    return _weighed(features.of_draw(*draw)) - math.log(weight) if forms else math.inf


def _best_form(draw: Draw, seconds: float, rules: Rules) -> list[CanonicalForm]:
    try:
        best = solve(*draw, seconds, rules=rules)
    except RulesError:
        return []
    if best.value != draw.target:
        return []
    return [signature(best.steps, draw.tiles) if best.steps else CanonicalForm(best.value)]


def _weighed(found: features.Features) -> float:
    return sum([_WEIGHTS[name] * amount for name, amount in found.items()])
