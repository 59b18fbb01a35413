"""Methods written out in every notation: accepted when right, refused when spoilt."""

import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import compte
from solvers.compte.answers import judge
from solvers.compte.generation import deal
from solvers.compte.presets import Options
from solvers.compte.rules import OPS, Draw, Step, calculate

# The four signs and the equals sign, spaced as they are typed.
SPELLINGS = [
    dict(zip("+-*/=", signs, strict=True))
    for signs in [
        "+-*/=",
        "+-x:=",
        "+−×÷=",
        "➕➖✖➗🟰",
        "＋－＊／＝",
        (" + ", " - ", " * ", " / ", " = "),
        (" + ", " – ", " X ", " : ", " = "),
        (" +", " -", " x", " /", " -> "),
        ("+", "-", "\\*", "/", "→"),
        (" + ", " − ", " · ", " ÷ ", " => "),
        (" plus ", " minus ", " times ", " divided by ", " equals "),
        (" add ", " take away ", " multiplied by ", " over ", " is "),
        (" plus ", " moins ", " fois ", " divisé par ", " égale "),
        (" plus ", " moins ", " multiplié par ", " sur ", " ça fait "),
    ]
]
SEPARATORS = ["\n", "\r\n", " ", "; ", ";", ", ", ",", ". ", " then ", " puis ", " et ", " | "]
MARKERS = ["", "", "", "{}. ", "{}) ", "({}) ", "Step {}: ", "Étape {} : "]
BULLETS = ["- ", "* ", "• ", "> ", "{}.", "{} - ", "{}: ", "{}/ "]
THOUSANDS = ["", "", " ", ",", ".", "\u202f"]
BRACKETS = ["()", "()", "[]", "{}"]
WRAPPINGS = [
    *("{}", "{}", "{}", "||{}||", "`{}`", "```\n{}\n```", "**{}**", "_{}_", "{} 🎉", "{}!"),
    *("le compte est bon !\n{}", "got it in 4 steps:\n{} :)", "{}\n(30 seconds, 2nd try)"),
]


def nest(tiles, steps):
    """The steps as one tree of (left, op, right, result)."""
    made = list(tiles)
    for left, op, right, result in steps:
        operands = []
        for number in (left, right):
            operands.append(next(m for m in reversed(made) if value(m) == number))
            made.remove(operands[-1])
        made.append((operands[0], op, operands[1], result))
    return made[-1]


def value(tree):
    return tree if isinstance(tree, int) else tree[3]


def formula(tree, always=False, binding=0):
    if isinstance(tree, int):
        return str(tree)
    left, op, right, _ = tree
    own = 1 if op in "+-" else 2
    text = formula(left, always, own) + op + formula(right, always, own + 1)
    return f"({text})" if own < binding or (always and binding) else text


def simplified(tree):
    if isinstance(tree, int) or (isinstance(tree[0], int) and isinstance(tree[2], int)):
        return value(tree)
    return (simplified(tree[0]), tree[1], simplified(tree[2]), tree[3])


def one_expression(rng, tree, steps):
    text = formula(tree, always=rng.random() < 0.3)
    return [rng.choice(["{0}={1}", "{1}={0}"]).format(text, value(tree))]


def implicit_products(rng, tree, steps):
    return [re.sub(r"\*(?=\()|(?<=\))\*", "", f"{formula(tree)}={value(tree)}")]


def restated(rng, tree, steps):
    sides = [formula(tree)]
    while not isinstance(tree, int):
        tree = simplified(tree)
        sides.append(formula(tree))
    return ["=".join(sides)]


def in_order(rng, tree, steps):
    return [f"{left}{op}{right}={result}" for left, op, right, result in steps]


def shuffled(rng, tree, steps):
    return in_order(rng, tree, rng.sample(steps, len(steps)))


def results_first(rng, tree, steps):
    return [f"{result}={left}{op}{right}" for left, op, right, result in reversed(steps)]


def running_totals(rng, tree, steps, joint=""):
    lines, total = [], None
    for left, op, right, result in steps:
        if left == total:
            lines[-1] += f"{joint}{op}{right}={result}"
        else:
            lines.append(f"{left}{op}{right}={result}")
        total = result
    return lines


def carried_on(rng, tree, steps):
    return running_totals(rng, tree, steps, joint=", ")


def with_a_recap(rng, tree, steps):
    return in_order(rng, tree, steps) + one_expression(rng, tree, steps)


def without_results(rng, tree, steps):
    return [f"{left}{op}{right}" for left, op, right, _ in steps]


def with_an_abandoned_step(rng, tree, steps):
    """A false start with the first two tiles, which the method then needs again."""
    left, _, right, _ = steps[0]
    lines = in_order(rng, tree, steps)
    results = [step.result for step in steps]
    if left + right not in results and left + right < value(tree) - 30:
        lines.insert(rng.randint(0, len(lines)), f"{left}+{right}={left + right}")
    return lines


LAYOUTS = [one_expression, implicit_products, restated, in_order, shuffled, results_first]
LAYOUTS += [running_totals, carried_on]
# In these, a result may be missing, or may be wrong without spoiling the answer.
LOOSE_LAYOUTS = [with_a_recap, without_results, with_an_abandoned_step]


def typed(rng, lines, spelling):
    """Lines of plain arithmetic as one person might send them."""
    thousands, brackets = rng.choice(THOUSANDS), rng.choice(BRACKETS)
    characters = str.maketrans({**spelling, "(": brackets[0], ")": brackets[1]})
    lines = [
        re.sub(
            r"\d+", lambda n: f"{int(n[0]):,}".replace(",", thousands), line.translate(characters)
        )
        for line in lines
    ]
    separator, marker = rng.choice(SEPARATORS), rng.choice(MARKERS)
    if len(lines) > 1 and rng.random() < 0.2:
        separator, marker = "\n", rng.choice(BULLETS)
    text = separator.join(marker.format(n) + line for n, line in enumerate(lines, 1))
    return text if marker == "* " else rng.choice(WRAPPINGS).format(text)


@cache
def solved(count=60):
    rng = random.Random(1)
    draws = [deal(rng, Options(large=n % 5, random=True)) for n in range(count)]
    return [(draw, compte.solve(*draw).steps) for draw in draws]


def wandering(rng):
    """Up to nine legal steps at random, which pass through far larger numbers than a solver's."""
    tiles = [rng.choice([*range(1, 11), 25, 50, 75, 100, 250, 1000]) for _ in range(10)]
    pool, steps = tiles[:], []
    total = pool.pop()
    for tile in pool[: rng.randint(1, 9)]:
        op = rng.choice([op for op in OPS if calculate(total, op, tile)])
        steps.append(Step(total, op, tile, total := calculate(total, op, tile)))
    return Draw(min(total, 999_999), tuple(tiles)), tuple(steps)


def assert_replays(tiles, verdict):
    pool = Counter(tiles)
    for left, op, right, result in verdict.steps:
        pool.subtract([left, right])
        assert min(pool.values()) >= 0
        assert calculate(left, op, right) == result
        pool[result] += 1
    assert pool[verdict.value] > 0
    assert not verdict.steps or verdict.steps[-1].result == verdict.value


def writings(layout, methods, seed=0, spoil=lambda rng, draw, steps, lines: lines):
    rng = random.Random(f"{layout.__name__} {seed}")
    for (draw, steps), _ in product(methods, range(2)):
        lines = spoil(rng, draw, steps, layout(rng, nest(draw.tiles, steps), steps))
        yield draw, steps, typed(rng, lines, rng.choice(SPELLINGS))


def with_a_wrong_result(rng, draw, steps, lines):
    place = rng.randrange(len(lines))
    result = rng.choice([*re.finditer(r"(?<==)\d+(?==|,|$)|^\d+(?==)", lines[place])])
    wrong = int(result[0]) + rng.choice([1, 2, 10, 100])
    lines[place] = f"{lines[place][: result.start()]}{wrong}{lines[place][result.end() :]}"
    return lines


def without_a_needed_tile(draw, steps):
    """The draw with a stranger in place of one tile that the steps start from."""
    needed = {number for step in steps for number in (step.left, step.right)}
    needed -= {step.result for step in steps}
    return [997 if tile == max(needed) else tile for tile in draw.tiles]


@pytest.mark.parametrize("layout", LAYOUTS + LOOSE_LAYOUTS)
def test_a_solution_is_accepted_however_it_is_written(layout):
    for draw, steps, text in writings(layout, solved()):
        verdict = judge(*draw, text)
        assert verdict.value == steps[-1].result, (draw, text, verdict)
        assert len(verdict.steps) == len(steps), (draw, text, verdict)
        assert_replays(draw.tiles, verdict)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_long_method_through_large_numbers_is_accepted(layout):
    rng = random.Random(2)
    methods = [wandering(rng) for _ in range(30)]
    exact = [(draw, steps) for draw, steps in methods if draw.target == steps[-1].result]
    for draw, _, text in writings(layout, exact):
        verdict = judge(*draw, text)
        assert verdict.value == draw.target, (draw, text, verdict)
        assert_replays(draw.tiles, verdict)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_solution_with_a_wrong_result_is_refused(layout):
    for draw, _, text in writings(layout, solved(), spoil=with_a_wrong_result):
        assert judge(*draw, text).value is None, (draw, text)


@pytest.mark.parametrize("layout", [*LAYOUTS, with_a_recap, without_results])
def test_a_solution_with_a_number_neither_drawn_nor_made_is_refused(layout):
    for draw, steps, text in writings(layout, solved()):
        tiles = without_a_needed_tile(draw, steps)
        verdict = judge(draw.target, tiles, text)
        assert (verdict.value, verdict.fits) == (None, False), (draw, tiles, text, verdict)


FRAGMENTS = [
    *("25", "5", "4", "3", "1", "30", "120", "100", "0", "000", "1 500", "9" * 40, "٣", "²", "1️⃣"),
    *"+-*/x:=()[]^%!.,;#√>|_`~\\ \n\ud800\x00{}»¡",
    *("**", "->", " - ", "1. ", "2) ", " plus ", " fois ", " is ", " and ", " off", "step ", "un"),
]


def assert_sound(text):
    tiles = (25, 5, 4, 3, 3, 1)
    verdict = judge(120, tiles, text)
    assert (verdict.value is None) == (verdict.fault is not None), text
    if verdict.value is not None:
        assert verdict.fits
        assert_replays(tiles, verdict)


def test_no_jumble_of_arithmetic_raises_or_is_accepted_illegally():
    rng = random.Random(3)
    for _ in range(2000):
        assert_sound("".join(rng.choices(FRAGMENTS, k=rng.randint(1, 14))))


def test_no_slip_of_the_thumb_raises_or_is_accepted_illegally():
    rng = random.Random(4)
    for layout in LAYOUTS:
        for draw, _, text in writings(layout, solved()[:30]):
            place = rng.randrange(len(text))
            slipped = text[:place] + rng.choice(FRAGMENTS) + text[place + rng.randint(0, 2) :]
            verdict = judge(*draw, slipped)
            assert (verdict.value is None) == (verdict.fault is not None), slipped
            if verdict.value is not None:
                assert_replays(draw.tiles, verdict)


@settings(max_examples=200)
@given(st.text(st.characters(), max_size=60))
def test_no_text_raises(text):
    assert_sound(text)
