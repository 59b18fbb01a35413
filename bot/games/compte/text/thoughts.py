"""The thoughts of a plan, in words."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from math import prod

from bot.text.styles import Line
from bot.text.translator import Translator
from solvers.compte.expression import as_expression
from solvers.compte.player_model.shapes import LARGEST_TABLE, is_large
from solvers.compte.rules import SIGNS, Solution, Step
from solvers.compte.techniques import plans
from solvers.compte.techniques.known_facts import (
    divisibility_test,
    is_known_product,
    prime_factors,
)
from solvers.compte.techniques.method_tree import Piece
from solvers.compte.techniques.plans import Idea, Make, Plan
from solvers.compte.techniques.products import MOST_TIMES


def thought_lines(say: Translator, plan: Plan, tiles: Sequence[int]) -> list[Line]:
    """Return a line for each idea. Numbers that are made one after another share a line."""
    writer, lines = _PlanWriter(say, plan.whole, tiles), []
    for _, alike in groupby(plan.thoughts, key=type):
        thoughts = list(alike)
        lines += [writer.line(each) for each in thoughts if not isinstance(each, Make)]
        made = [each.piece for each in thoughts if isinstance(each, Make) and each.piece.parts]
        if made:
            lines.append(say("why-make", recipes=say.listing(map(writer.recipe, made))))
    return lines


class _PlanWriter:
    def __init__(self, say: Translator, whole: Piece, tiles: Sequence[int]) -> None:
        self._say, self._whole, self._tiles = say, whole, tiles

    def recipe(self, piece: Piece) -> str:
        """Return how to make a number, and why if there is a tile of that value."""
        facts = {"value": str(piece.value), "expression": expression(piece)}
        if piece.value not in self._tiles:
            return self._say.text("why-recipe", **facts)
        uses = _uses_of_tile(self._whole, piece)
        if len(uses) < self._tiles.count(int(piece.value)):
            return self._say.text("why-recipe-wasteful", **facts)
        if uses[0].left == uses[0].right:
            return self._say.text("why-recipe-second", **facts)
        return self._say.text("why-recipe-again", use=working(uses[0]), **facts)

    def line(self, thought: Idea) -> Line:
        say = self._say
        match thought:
            case plans.Adjust(gap, (piece,)):
                key = "why-adjust-made" if piece.parts else "why-adjust-tile"
                return say(key, gap=abs(gap), way=_direction(gap), recipe=self.recipe(piece))
            case plans.Adjust(gap, pieces):
                tiles = say.listing(map(expression, pieces))
                return say("why-adjust-tiles", tiles=tiles, way=_direction(gap))
            case plans.Split():
                return _split(say, thought)
            case plans.LargeAsSmall(number):
                return say("why-large", number=number)
            case plans.TurnTo(goal):
                return say("why-turn-to", goal=goal)
            case plans.TurnToGap(gap):
                return say("why-turn-to-gap", gap=abs(gap), way=_direction(gap))
            case plans.UseUp((one,)):
                return say("why-use-up-one", expression=expression(one), steps=len(one.steps))
            case plans.UseUp(pieces):
                added, taken = map(expression, pieces)
                return say("why-use-up-cancel", added=added, taken=taken)
            case plans.WorkBack(step, to_make):
                numbers = say.listing(map(str, to_make))
                facts = {"goal": str(step.result), "expression": working(step), "numbers": numbers}
                return say("why-work-back", count=len(to_make), **facts)
        return _opening(say, thought)


def _opening(say: Translator, thought: plans.Opening) -> Line:
    match thought:
        case plans.AddUp(total):
            return say("why-sum", goal=str(total.value), expression=expression(total))
        case plans.Start():
            return _start(say, thought)
        case plans.StartFrom(goal, piece):
            key = "why-start-from" if piece.parts else "why-start-tile"
            start = int(piece.value)
            return say(key, start=start, expression=expression(piece), **_gap(goal, start))
        case plans.Factor():
            return _factor(say, thought)
        case plans.StepAside(goal, aim, tile):
            return say("why-neighbour", aim=aim, tile=tile, **_gap(goal, aim))
        case plans.SetAside(goal, aim):
            return say(
                "why-round-aim" if is_large(aim) else "why-set-aside", aim=aim, **_gap(goal, aim)
            )
        case plans.GoPast(goal, divisor, cue):
            key = "why-overshoot-cue" if cue else "why-overshoot"
            seen = {"expression": _product(cue), "rough": str(prod(cue))}
            return say(key, goal=goal, divisor=divisor, product=goal * divisor, **seen)
        case plans.Scale(goal, times, divisor):
            share = Fraction(times, divisor)
            taken = {"fraction": str(share), "number": str(goal / share)}
            return say("why-scale", goal=goal, times=times, divisor=divisor, **taken)
        case plans.ShareDivisor(divisor, parts, scaled):
            counts = (
                say.text("why-counts-as", part=expression(part), small=str(part.value // divisor))
                for part in parts
            )
            facts = {"goal": str(scaled.value), "expression": expression(scaled)}
            return say("why-share-divisor", divisor=divisor, counts=say.listing(counts), **facts)


def _start(say: Translator, start: plans.Start) -> Line:
    goal, table, times, large, tile = start
    facts = _gap(goal, start.reached)
    facts |= {"expression": _signed_sum(f"{table} × {times}", large), "start": start.reached}
    if is_known_product(table, times):
        return say("why-start", large=len(large), **facts)
    is_nearest = not large and table != times and 3 * abs(goal - start.reached) < 2 * tile
    if is_nearest and (count := table * times // tile) <= MOST_TIMES:
        return say("why-start-multiple", tile=tile, count=count, **facts)
    if any(is_large(each) or each % 10 == 0 for each in (table, times)):
        return say("why-start-easy", large=len(large), **facts)
    if tile and not large:
        return say("why-start-multiples", tile=tile, **facts)
    return say("why-start-nearby", large=len(large), **facts)


def _split(say: Translator, split: plans.Split) -> Line:
    table, times, before, after = split
    gap, multiple = before * times + after, f"{abs(before)} × {times}"
    if before * gap > 0:
        parts = _signed_sum(multiple, [after if gap > 0 else -after] if after else [])
    else:
        parts = f"{abs(after)} − {multiple}"
    return say(
        "why-split-once" if abs(before) == 1 and not after else "why-split",
        gap=abs(gap),
        expression=parts,
        table=table,
        before=abs(before),
        way=_direction(before),
        after=abs(after),
        then=_direction(after),
    )


def _factor(say: Translator, thought: plans.Factor) -> Line:
    """Return a line saying that a factor divides the goal, with the reason for trying it."""
    goal, factor, is_tile, is_expected = thought
    quotient = goal // factor
    facts = {"goal": goal, "factor": factor, "quotient": quotient}
    if is_known_product(factor, quotient):
        return say("why-factor-known", **facts)
    ending, digit_sum, chunks = divisibility_test(goal, factor)
    reason = "tile" if is_tile and not is_expected else "given"
    # A small number is divided by a tile sooner than its digits are added up or read in pairs.
    is_small = is_tile and goal <= LARGEST_TABLE**2
    is_laboured = is_small and (digit_sum or len(ending) > 1)
    if (ending or digit_sum) and not is_laboured:
        look = "even" if factor in (2, 6) else "four" if factor in (4, 12) else "ending"
        signs = [
            ending and say.text("why-sign-ending", look=look, goal=goal, ending=ending),
            digit_sum and say.text("why-sign-digits", goal=goal, sum=digit_sum, after=len(ending)),
        ]
        listed = say.listing(filter(None, signs))
        return say("why-factor-test", signs=listed, reason=reason, **facts)
    if quotient % 10 == 0 or factor % 10 == 0:
        pair = (quotient, factor // 10) if quotient % 10 else (quotient // 10, factor)
        return say("why-factor-tens", tens=goal // 10, expression=_product(pair), **facts)
    primes = prime_factors(goal)
    if not is_tile and factor in (7, 11) and chunks and primes[0] >= 7:
        reason = "prime"
    elif not is_tile:
        if len(primes) > 2:
            return say("why-factor-primes", primes=_product(primes), **facts)
        return say("why-factor-prime", **facts)
    if chunks and not is_small:
        return say("why-factor-chunks", first=chunks[0], second=chunks[1], reason=reason, **facts)
    return say("why-factor-plain", reason=reason, **facts)


def _uses_of_tile(whole: Piece, made: Piece) -> list[Step]:
    """Return the steps that take a tile equal to a number made, outside of its own making."""
    if whole is made:
        return []
    here = [whole.steps[-1] for part in whole.parts if not part.parts and part.value == made.value]
    return here + [step for part in whole.parts for step in _uses_of_tile(part, made)]


def _gap(goal: int, reached: int) -> dict[str, int | str]:
    return {"goal": goal, "gap": abs(goal - reached), "way": _direction(goal - reached)}


def _product(factors: Iterable[int]) -> str:
    return " × ".join(map(str, factors))


def _signed_sum(first: str, others: Iterable[int]) -> str:
    return first + "".join(f" {'+' if each > 0 else '−'} {abs(each)}" for each in others)


def _direction(signed: int) -> str:
    return "add" if signed > 0 else "subtract" if signed else "none"


def working(step: Step) -> str:
    """Return a step without its result."""
    return f"{step.left} {SIGNS[step.op]} {step.right}"


def expression(piece: Piece) -> str:
    if not piece.parts:
        return str(piece.value)
    return as_expression(Solution(int(piece.value), piece.steps, False), map(int, piece.leaves))
