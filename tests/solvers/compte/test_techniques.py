"""Plans are legal methods, and a technique is named only where its definition holds."""

from itertools import islice, product
from random import Random

import pytest

from solvers.compte import GAME_24, MATHADOR, Rules, Solution, Step, judge, solve
from solvers.compte.expression import as_expression, signature
from solvers.compte.rules import TELEVISION, Draw
from solvers.compte.techniques import Technique, technique_of
from solvers.compte.techniques.easiest_plan import explain, likely_plans, plan_to_teach
from solvers.compte.techniques.hints import remaining_steps
from solvers.compte.techniques.near_miss_repair import Change, smallest_repair
from solvers.compte.techniques.reasoning import plan_of
from solvers.compte.techniques.teaching_cost import teaching_cost
from tests.support.draws import standard_draw, value_of


@pytest.mark.parametrize(
    ("target", "tiles", "technique", "expression"),
    [
        (178, (100, 75, 3, 9, 9, 8), Technique.SUM, "100 + 75 + 3"),
        (531, (75, 7, 6, 2, 2, 1), Technique.NEAR, "75 × 7 + 6"),
        (118, (100, 50, 7, 6, 2, 1), Technique.NEAR, "100 + 6 × (2 + 1)"),
        (806, (100, 50, 10, 9, 6, 1), Technique.BUILD, "100 × (9 − 1) + 6"),
        (702, (75, 9, 8, 3, 1, 1), Technique.SPLIT, "(75 + 3) × 9"),
        (963, (25, 5, 4, 3, 3, 1), Technique.FACTOR, "((25 × 3 + 5) × 4 + 1) × 3"),
        (647, (9, 9, 8, 1), Technique.NEIGHBOUR, "9 × 8 × 9 − 1"),
        (816, (100, 75, 50, 25, 3, 2), Technique.LARGE, "(100 + 2) × ((75 + 50) ÷ 25 + 3)"),
        (956, (100, 50, 25, 4, 3, 1), Technique.OVERSHOOT, "(25 × (100 + 50 + 3) − 1) ÷ 4"),
        (137, (50, 7, 10, 8, 1, 10), Technique.NEAR, "10 × 8 + 50 + 7"),
        (918, (25, 75, 50, 7, 10, 8), Technique.BUILD, "50 × (10 + 8) + 25 − 7"),
    ],
)
def test_the_examples_of_the_manual(target, tiles, technique, expression):
    assert technique_of(Draw(target, tiles)) == technique
    assert as_expression(explain(Draw(target, tiles)).plan.method, tiles) == expression


@pytest.mark.parametrize(
    ("target", "tiles", "expression"),
    [
        (284, (100, 75, 50, 25, 9, 9), "25 × 9 + 50 + 9"),
        (530, (100, 75, 50, 25, 9, 5), "50 × 9 + 75 + 5"),
        (107, (100, 25, 9, 6, 4, 4), "100 + 9 + 4 − 6"),
    ],
)
def test_of_methods_about_as_likely_the_plainer_is_taught(target, tiles, expression):
    best, plan, _ = explain(Draw(target, tiles))
    _, likeliest = next(likely_plans(best, tiles, TELEVISION))

    assert as_expression(plan.method, tiles) == expression
    assert plan != likeliest


def test_the_plan_to_teach_is_the_cheapest_though_not_all_are_made():
    random = Random(0)
    for _ in range(30):
        target, tiles = standard_draw(random)
        best = solve(target, tiles)
        plans = islice(likely_plans(best, tiles, TELEVISION), 20)
        _, cheapest = min(plans, key=lambda each: each[0] + teaching_cost(each[1], tiles))

        assert plan_to_teach(best, tiles, TELEVISION, 10) == cheapest


def test_an_impossible_target_is_missed_on_the_easier_side():
    draw = Draw(942, (25, 8, 8, 7, 6, 1))
    best, plan, _ = explain(draw)

    assert (solve(*draw).value, best.value, plan.method.value) == (941, 943, 943)


def test_the_easiest_method_need_not_be_the_shortest():
    draw = Draw(385, (75, 9, 8, 5, 4, 2))
    best, plan, other = explain(draw)

    assert (len(best.steps), as_expression(plan.method, draw.tiles)) == (2, "75 × 5 + 8 + 2")
    assert (other.technique, other.method.value) == (Technique.FACTOR, 385)
    short = likely_plans(best, draw.tiles, TELEVISION, as_short=True)
    assert {len(plan.method.steps) for _, plan in short} == {2}


def test_the_same_product_made_otherwise_is_no_other_idea():
    draw = Draw(806, (100, 8, 7, 6, 1))

    plans = [plan for _, plan in likely_plans(solve(*draw), draw.tiles, TELEVISION)]

    assert {plan.technique for plan in plans} == {Technique.NEAR, Technique.BUILD}
    assert explain(draw).other is None


def test_a_small_product_is_started_from_itself():
    tiles = (50, 1, 4, 8, 6, 4)
    plan = plan_of(signature(judge(113, tiles, "(6+4+4)*8+1").steps, tiles), tiles)

    assert plan.thoughts[0][:3] == (113, 14, 8)


def test_the_order_of_the_tiles_changes_nothing():
    rng = Random(1)
    for _ in range(50):
        target, tiles = standard_draw(rng)
        first, second = (explain(Draw(target, each)).plan for each in (tiles, tiles[::-1]))
        assert (first.technique, first.method) == (second.technique, second.method)


def test_a_hand_that_needs_a_fraction_is_a_search():
    assert technique_of(Draw(24, (3, 3, 8, 8)), GAME_24) == Technique.SEARCH


def test_ten_tiles_have_a_plan_even_if_time_runs_out():
    draw = Draw(999_983, (997, 991, 983, 977, 971, 967, 953, 947, 941, 937))
    best, plan, _ = explain(draw, time_limit=1e-6)

    assert not best.proven
    assert plan.method.value == best.value


def test_the_rest_of_a_route():
    route = (Step(8, "-", 2, 6), Step(100, "*", 5, 500), Step(500, "+", 6, 506))
    tiles = (100, 8, 5, 2, 1)

    assert remaining_steps(route, [Step(5, "*", 100, 500)], tiles) == (route[0], route[2])
    assert remaining_steps(route, [Step(5, "+", 1, 6)], tiles) is None


def method(draw, text, rules=TELEVISION):
    verdict = judge(*draw, text, rules=rules)
    return Solution(verdict.value, verdict.steps, proven=False)


@pytest.mark.parametrize(
    ("target", "tiles", "had", "change", "repaired"),
    [
        (669, (75, 9, 6, 3), "75*9+6", Change.OPERATION, "75 × 9 − 6"),
        (675, (75, 9, 6, 3), "75*9+6", Change.DROP, "75 × 9"),
        (459, (75, 9, 6, 3), "75*9+6", Change.EXCHANGE, "75 × 6 + 9"),
        (702, (75, 9, 6, 3), "75*9+3", Change.MOVE, "(75 + 3) × 9"),
        (678, (75, 9, 6, 3), "75*9+6", Change.TILE, "75 × 9 + 3"),
        (702, (75, 9, 6, 3), "75*9", Change.EXTRA_STEP, "(75 + 3) × 9"),
        (693, (75, 9, 6, 3), "75*9", Change.EXTRA_STEP, "75 × 9 + 6 × 3"),
    ],
)
def test_each_kind_of_repair(target, tiles, had, change, repaired):
    draw = Draw(target, tiles)
    repair = smallest_repair(draw, TELEVISION, method(draw, had))

    assert repair.change == change
    assert as_expression(Solution(target, repair.whole.steps, False), tiles) == repaired


def test_leaving_out_a_tile_never_changes_the_sign_of_another():
    draw = Draw(287, (100, 9, 6, 4, 3))

    assert smallest_repair(draw, TELEVISION, method(draw, "100*3-(9+(6-4))")) is None


def test_no_repair_of_an_exact_method_or_of_one_too_far_off():
    draw = Draw(702, (75, 9, 6, 3))

    assert smallest_repair(draw, TELEVISION, method(draw, "(75+3)*9")) is None
    assert smallest_repair(draw, TELEVISION, method(draw, "9+6")) is None


@pytest.mark.parametrize("rules", [Rules("+*"), Rules(every_tile=True), GAME_24, MATHADOR])
def test_a_repair_obeys_the_rules(rules):
    rng, repaired = Random(2), 0
    for _ in range(150):
        draw = Draw(rng.randint(10, 60), tuple(rng.choices(range(1, 11), k=4)))
        had = solve(draw.target + 1, draw.tiles, rules=rules)
        if (repair := smallest_repair(draw, rules, had)) and repair.whole.steps:
            assert value_of(repair.whole.steps, draw.tiles, rules) == draw.target
            repaired += 1
    assert repaired > 10


def test_a_repair_with_one_spare_tile_is_never_missed():
    """The oracle writes the tile into the text of the method, beside each number in turn."""
    rng, found = Random(3), 0
    for _ in range(20):
        tiles = standard_draw(rng).tiles
        a, b, c = map(str, tiles[:3])
        for tile, op, shape in product(tiles[3:], "+-*", ("({a}{x})*{b}+{c}", "{a}*({b}{x})+{c}")):
            text = shape.format(a=a, b=b, c=c, x=f"{op}{tile}")
            target = judge(1, tiles, text).value
            had = method(Draw(1, tiles), f"{a}*{b}+{c}")
            if target and target != had.value and not (op == "-" and tile >= min(tiles[:2])):
                repair = smallest_repair(Draw(target, tiles), TELEVISION, had)
                assert (repair.whole.tiles & ~repair.had.tiles).bit_count() <= 1
                found += 1
    assert found > 150
