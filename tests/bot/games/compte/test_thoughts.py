"""Every sentence of thousands of explanations is read back from its text, and checked."""

import ast
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from bot.games.compte.text.explanation import explanation_lines, near_miss_lines
from bot.text.styles import unstyled
from bot.text.translator import Translator
from solvers.compte import GAME_24, MATHADOR, Rules, Step, solve
from solvers.compte.rules import TELEVISION, Draw, RulesError
from solvers.compte.techniques import Technique
from solvers.compte.techniques.easiest_plan import explain
from tests.support.draws import standard_draw, value_of

# For each claim, its sentence in English and in French. {x} is a number, [x] an expression, and
# <x> a word for adding or taking away.
SENTENCES = {
    "sum": (
        "{goal} needs no multiplying: it is [working].",
        "Pour {goal}, pas besoin de multiplier : c’est [working].",
    ),
    "start": (
        "Start from a product you know: {a} × {b} is {product}, which is {gap} <way> {goal}.",
        "Pars d’un produit connu : {a} × {b} font {product}, soit {gap} <way> {goal}.",
    ),
    "start_tile": (
        "Start from the tile {tile}, which is {gap} <way> {goal}.",
        "Pars de la plaque {tile}, soit {gap} <way> {goal}.",
    ),
    "tile_for_gap": (
        "The tile {gap} closes the gap: <way> it.",
        "La plaque {gap} comble l’écart : <way>-la.",
    ),
    "made_for_gap": (
        "Other tiles close the gap: make (?P<recipe>.+), and <way> it.",
        "D’autres plaques comblent l’écart : fabrique (?P<recipe>.+), et <way>-le.",
    ),
    "split": (
        "{gap} is [working], so <way> {before} (?:to|from) the {a} before multiplying"
        "(?:, and <then> {after} afterwards)?.",
        "Or {gap}, c’est [working] : <way> {before} (?:à|de) {a} avant de multiplier"
        "(?:, puis <then> {after})?.",
    ),
    "known": (
        "You know {goal} from your tables: it is {a} × {b}.",
        "{goal} est dans tes tables : c’est {a} × {b}.",
    ),
    "factor": (
        "{divisor} divides {goal}: it is {a} × {b}.",
        "{goal} se divise par {divisor} : c’est {a} × {b}.",
    ),
    "test": (
        "(?P<signs>.+), so {divisor} divides it: it is {a} × {b}.",
        "(?P<signs>.+), donc on peut le diviser par {divisor} : c’est {a} × {b}.",
    ),
    "chunks": (
        r"{goal} is {first} \+ {second}, two multiples of {divisor}, so it is {a} × {b}.",
        r"{goal}, c’est {first} \+ {second}, deux multiples de {divisor} : c’est donc {a} × {b}.",
    ),
    "neighbour": (
        "{divisor} doesn’t divide {goal}, so try {near}, and <way> {gap} afterwards.",
        "{goal} ne se divise pas par {divisor} : essaie {near}, quitte à <way> {gap} ensuite.",
    ),
    "overshoot": (
        "Keep the {tile} to divide by at the end, and aim for {goal} × {b}, which is {product}.",
        "Garde le {tile} pour diviser à la fin, et vise {goal} × {b}, soit {product}.",
    ),
    "search": ("I see no usual technique, [a-z ,:]+.", r"Je ne vois pas de technique \D+."),
    "back": (
        "{goal} is [working](?:, which leaves (?P<left>.+) to make)?.",
        "{goal}, c’est [working](?: : reste à faire (?P<left>.+))?.",
    ),
    "make": ("Make (?P<recipes>.+)[.]", "Fabrique (?P<recipes>.+)[.]"),
}
CHANGES = {
    "step": (
        "(?:Carry on|Save the {moved} for last), and (?P<op>[a-z]+ )(?:by )?[number]:",
        "(?:Continue|Garde le {moved} pour la fin), et (?P<op>[a-z]+ )(?:par )?[number] :",
    ),
    "early_sum": (
        "(?P<op>Add|Take) [number] (?:to|from) [part] before you use it"
        "(?:, moving the {moved} there)?:",
        "(?P<op>Ajoute|Retire) [number] (?:à|de) [part] avant de t’en servir"
        "(?:, en déplaçant le {moved})? :",
    ),
    "early_product": (
        "(?P<op>Multiply|Divide) [part] by [number] before you use it"
        "(?:, moving the {moved} there)?:",
        "(?P<op>Multiplie|Divise) [part] par [number] avant de t’en servir"
        "(?:, en déplaçant le {moved})? :",
    ),
    "drop": ("Leave out the {number}:", "Laisse de côté le {number} :"),
    "operation": ("Do [new] instead of [old]:", "Fais [new] au lieu de [old] :"),
    "exchange": ("Swap the {a} and the {b}:", "Échange le {a} et le {b} :"),
    "tile": ("Use [new] in place of [old]:", "Prends [new] à la place de [old] :"),
}
LANGUAGES = ("en", "fr")
WAYS = dict.fromkeys(("add", "short of", "ajoute", "ajouter", "de moins que"), 1) | dict.fromkeys(
    ("subtract", "take", "above", "retire", "retirer", "de plus que"), -1
)
VERBS = {"add": "+", "ajo": "+", "sub": "-", "tak": "-", "ret": "-", "mul": "*", "div": "/"}
STEP = re.compile(r"\S+ . \S+ = \S+")
SIGNS = str.maketrans("×÷−", "*/-")
AST_OPS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
TABLES = {*range(2, 13), 15, 25, 75, *range(20, 101, 10)}
OPENINGS = {
    Technique.SUM: "sum",
    Technique.NEAR: "start(_tile)?( tile_for_gap| made_for_gap)",
    Technique.BUILD: "start make( tile_for_gap| made_for_gap)",
    Technique.SPLIT: "start split( make)?",
    Technique.FACTOR: "(known|factor|test|chunks).*",
    Technique.NEIGHBOUR: "neighbour (known|factor|test|chunks).*",
    Technique.OVERSHOOT: "overshoot.*",
    Technique.SEARCH: "search( back)+( make)?",
}


@cache
def pattern(sentence):
    sentence = re.sub(r"\[([a-z]+)\]", r"(?P<\1>[0-9(][0-9/+−×÷() ]*?)", sentence)
    sentence = re.sub(r"(?<!P)<(\w+)>", rf"(?P<\1>{'|'.join(WAYS)})", sentence)
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9/]+)", sentence))


def read(line, language, sentences):
    for claim, wordings in sentences.items():
        if found := pattern(wordings[LANGUAGES.index(language)]).fullmatch(line):
            facts = found.groupdict().items()
            return claim, {name: meaning(text) for name, text in facts if text}
    raise AssertionError(f"no test knows this sentence: {line}")


def meaning(text):
    return Fraction(text) if re.fullmatch("[0-9/]+", text) else WAYS.get(text, text)


def numbers(text):
    return [Fraction(each) for each in re.findall("[0-9/]+", str(text))]


def worked_out(text):
    """The value of an expression, and its steps."""
    steps = []

    def value(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        a, op, b = value(node.left), AST_OPS[type(node.op)], value(node.right)
        steps.append(Step(a, op, b, {"+": a + b, "-": a - b, "*": a * b, "/": a / b}[op]))
        return steps[-1].result

    text = re.sub("([0-9]+/[0-9]+)", r"(\1)", str(text)).translate(SIGNS)
    return value(ast.parse(text, mode="eval").body), steps


def lines_of(lines):
    return unstyled(lines).replace("\N{NO-BREAK SPACE}", " ").splitlines()


def is_known(a, b):
    return max(a, b) in TABLES and 2 <= min(a, b) <= 12


class Learner:
    """Follows the reasoning. Each number that it calls for must be a tile, or be explained."""

    def __init__(self, goal, tiles, steps):
        self.wanted, self.tiles, self.steps = [goal], list(tiles), steps

    def does(self, a, op, b):
        either = [(a, op, b), (b, op, a)] if op in "+*" else [(a, op, b)]
        assert any(step[:3] in either for step in self.steps)

    def adjusts(self, number, signed):
        self.does(number, "+" if signed > 0 else "-", abs(signed))

    def explains(self, goal, *parts):
        self.wanted.remove(goal)
        self.wanted += parts

    def spends(self, tiles):
        for tile in tiles:
            self.tiles.remove(tile)

    def sum(self, goal, working):
        assert worked_out(working)[0] == goal
        assert not set(working) & set("×÷")
        self.explains(goal)
        self.spends(numbers(working))

    def start(self, a, b, product, gap, way, goal):
        assert a * b == product == goal - way * gap
        assert is_known(a, b)
        assert 0 < gap <= min(100, goal / 2)
        self.explains(goal, a, b)
        self.a, self.b, self.gap = a, b, way * gap

    def start_tile(self, tile, gap, way, goal):
        assert tile + way * gap == goal
        assert 0 < gap <= min(100, goal / 3)
        self.explains(goal)
        self.spends([tile])
        self.a, self.b, self.gap = tile, 1, way * gap

    def tile_for_gap(self, gap, way):
        self.spends([gap])
        self._closes(way * gap)

    def made_for_gap(self, recipe, way):
        self.wanted.append(gap := numbers(recipe)[0])
        self.make(recipe)
        self._closes(way * gap)

    def _closes(self, gap):
        assert gap == self.gap
        if self.b > 1:
            self.does(self.a, "*", self.b)
        self.adjusts(self.a * self.b, gap)

    def split(self, gap, working, way, before, a, then=0, after=0):
        assert (a, gap) == (self.a, abs(self.gap))
        assert worked_out(working)[0] == gap
        assert numbers(working) == [before, self.b, after][: 2 + bool(after)]
        assert way * before * self.b + then * after == self.gap
        self.adjusts(a, way * before)
        self.does(a + way * before, "*", self.b)
        self.wanted.append(before)
        if after:
            self.adjusts((a + way * before) * self.b, then * after)
            self.wanted.append(after)

    def factor(self, goal, divisor, a, b):
        assert (a * b, divisor) == (goal, b)
        assert vars(self).pop("promised", b) == b
        self.does(a, "*", b)
        self.explains(goal, a, b)

    def known(self, goal, a, b):
        assert is_known(a, b)
        self.factor(goal, b, a, b)

    def chunks(self, goal, first, second, divisor, a, b):
        assert (first + second, first % divisor, second % divisor) == (goal, 0, 0)
        self.factor(goal, divisor, a, b)

    def test(self, signs, divisor, a, b):
        """The signs must be true, and must be enough to show that the divisor divides."""
        goal, shown = int(numbers(signs)[0]), 1
        if re.search("is even|est pair", signs):
            assert goal % 2 == 0
            shown = 2
        elif ending := re.search(r"(?:ends in|finit par) (\d+)", signs):
            assert str(goal).endswith(ending[1])
            assert "(" not in signs or int(ending[1]) % 4 == 0
            power = 10 ** len(ending[1])
            shown = max(n for n in range(1, 101) if power % n == 0 == int(ending[1]) % n)
        if total := re.search(r"(?:add up to|vaut) (\d+)", signs):
            assert sum(map(int, str(goal))) == int(total[1])
            shown *= max(n for n in (1, 3, 9) if int(total[1]) % n == 0)
        assert shown % divisor == 0
        self.factor(goal, divisor, a, b)

    def neighbour(self, divisor, goal, near, way, gap):
        assert goal % divisor
        assert near + way * gap == goal
        assert gap <= max(12, goal / 50)
        self.promised = divisor
        self.adjusts(near, way * gap)
        self.explains(goal, near, gap)

    def overshoot(self, tile, goal, b, product):
        assert (tile, goal * b) == (b, product)
        self.spends([tile])
        self.does(product, "/", tile)
        self.explains(goal, product)

    def search(self):
        assert self.steps

    def back(self, goal, working, left=""):
        value, steps = worked_out(working)
        assert value == goal
        assert Counter(numbers(left)) <= Counter(numbers(working))
        self.does(*steps[-1][:3])
        self.explains(goal, *numbers(working))

    def make(self, recipes):
        for recipe in re.split(", | and | et ", recipes):
            value, working, remark = re.fullmatch(
                r"(\S+) (?:as|avec) (.+?)( \([a-z ]+\))?", recipe
            ).groups()
            assert worked_out(working)[0] == Fraction(value)
            assert bool(remark) == (Fraction(value) in numbers(working))
            assert 2 <= len(numbers(working)) <= 3
            self.explains(Fraction(value))
            self.spends(numbers(working))


def check(draw, rules, found, language):
    """Returns the kinds of claim that were made."""
    say, (best, plan) = Translator(language), found
    lines = lines_of(explanation_lines(say, draw, rules, found))
    if not best.steps:
        assert numbers(lines[0]) == [best.value]
        return []
    (heading, *reasoning), method = lines[: lines.index("")], lines[lines.index("") + 1 :]
    assert len(reasoning) <= 5
    assert say.text("technique-name", technique=plan.technique) in heading
    assert numbers(heading) == ([] if best.value == draw.target else [draw.target, best.value])
    assert ("impossible" in heading) == (best.proven and best.value != draw.target)

    written = [line.translate(SIGNS).split() for line in method if STEP.fullmatch(line)]
    steps = [Step(Fraction(a), op, Fraction(b), Fraction(c)) for a, op, b, _, c in written]
    assert value_of(steps, draw.tiles, rules) == best.value
    notes = method[len(steps) :]
    if len(steps) > 1:
        assert worked_out(notes.pop(0))[0] == best.value
    if rules.scored and best.value == draw.target:
        assert numbers(notes.pop())[0] == rules.points(best, draw.target).total
    assert list(map(numbers, notes)) == [[len(best.steps)]] * (len(best.steps) < len(steps))

    learner, claims = Learner(best.value, draw.tiles, steps), []
    for line in reasoning:
        claim, facts = read(line, language, SENTENCES)
        getattr(learner, claim)(**facts)
        claims.append(claim)
    assert re.fullmatch(OPENINGS[plan.technique], " ".join(claims))
    if plan.technique != Technique.SEARCH or len(draw.tiles) <= 6:
        learner.spends(learner.wanted)
        assert len(draw.tiles) - len(learner.tiles) == len(steps) + 1
    return claims


def test_every_claim_about_standard_draws_is_true_and_most_have_a_technique():
    rng, claims, named = Random(1), set(), Counter()
    for _ in range(700):
        found = explain(draw := standard_draw(rng))
        for language in LANGUAGES:
            claims.update(check(draw, TELEVISION, found, language))
        named[found.plan.technique] += found.best.value == draw.target

    assert claims >= set(SENTENCES) - {"factor"}
    assert set(+named) == set(Technique)
    assert named[Technique.SEARCH] < 0.2 * named.total()


def small(count, targets):
    return lambda rng: Draw(rng.choice(targets), tuple(rng.choices(range(1, 14), k=count)))


def odd(rng):
    return Draw(rng.randint(1, 50_000), tuple(rng.sample(range(1, 1001), rng.randint(1, 6))))


@pytest.mark.parametrize(
    ("rules", "deal", "count"),
    [
        (GAME_24, small(4, [24]), 150),
        (MATHADOR, small(5, range(10, 100)), 80),
        (Rules(fractions=True), small(4, range(1, 200)), 80),
        (TELEVISION, small(3, range(1, 100)), 200),
        (TELEVISION, odd, 80),
        (TELEVISION, lambda rng: standard_draw(rng, rng.randint(7, 10)), 10),
        (Rules(every_tile=True), standard_draw, 60),
        (Rules(every_tile=True), lambda rng: standard_draw(rng, 8), 5),
        *((Rules(signs), standard_draw, 30) for signs in ("+-", "+*", "-*", "*/", "+-*")),
        (Rules("-/"), small(4, range(1, 6)), 40),
        (Rules("*", every_tile=True), odd, 20),
        (Rules("-", every_tile=True), small(4, range(1, 10)), 40),
    ],
)
def test_every_claim_is_true_under_other_rules(rules, deal, count):
    rng, claims = Random(2), []
    for _ in range(count):
        with suppress(RulesError):
            found = explain(draw := deal(rng), rules)
            for language in LANGUAGES:
                claims += check(draw, rules, found, language)
    assert claims


def check_repair(draw, had, lines, language):
    _, before, change, after = lines
    was = re.search(r"[0-9(][0-9+−×÷() ]*[0-9)]|[0-9]", before)[0]
    now, target = after.split(" = ")
    assert worked_out(was)[0] == numbers(before)[-1] == had.value
    assert worked_out(now)[0] == int(target) == draw.target
    old, new = Counter(numbers(was)), Counter(numbers(now))
    assert new <= Counter(draw.tiles)

    claim, facts = read(change, language, CHANGES)
    if "op" in facts:
        number = numbers(facts["number"])
        assert new == old + Counter([] if "moved" in facts else number)
        assert number == [facts["moved"]] if "moved" in facts else len(number) <= 2
        if "part" in facts:
            assert Counter(numbers(facts["part"])) <= old
        if claim == "step" and "moved" not in facts:
            step = f"{had.value} {VERBS[facts['op'][:3]]} {facts['number']}"
            assert worked_out(step)[0] == draw.target
    elif claim == "drop":
        assert new + Counter([facts["number"]]) == old
        assert Counter(re.findall("[×÷]", now)) <= Counter(re.findall("[×÷]", was))
    elif claim == "operation":
        assert new == old
        assert sorted(numbers(facts["old"])) == sorted(numbers(facts["new"]))
    elif claim == "exchange":
        assert new == old >= Counter([facts["a"], facts["b"]])
    else:
        assert new + Counter(numbers(facts["old"])) == old + Counter(numbers(facts["new"]))
    return claim


def test_every_near_miss_is_told_truly():
    rng, claims = Random(3), set()
    for _ in range(1000):
        draw = standard_draw(rng)
        had = solve(draw.target + rng.choice([-9, -4, -2, -1, 1, 2, 3, 10]), draw.tiles)
        for language in LANGUAGES:
            if lines := near_miss_lines(Translator(language), draw, TELEVISION, had):
                claims.add(check_repair(draw, had, lines_of(lines), language))
    assert claims == set(CHANGES)
