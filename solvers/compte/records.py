"""Rules and methods as plain data, for JSON. What is written here must load in later releases."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from solvers.compte.rules import Number, PointScale, Rules, Solution, Step

Record = dict[str, Any]


def rules_to_record(rules: Rules) -> Record:
    return {
        "operators": rules.operators,
        "every_tile": rules.every_tile,
        "fractions": rules.fractions,
        "scale": rules._scale,
    }


def rules_from_record(record: Mapping[str, Any] | None) -> Rules:
    """Return the stored rules, or the television's for a puzzle stored without any."""
    if record is None:
        return Rules()
    scale = None
    if record["scale"]:
        target, operations, each_once = record["scale"]
        scale = PointScale(target, tuple(operations), each_once)
    return Rules(record["operators"], record["every_tile"], record["fractions"], _scale=scale)


def steps_to_record(steps: Iterable[Step]) -> list[list[int | str]]:
    """Return each step as [left, op, right, result], with a fraction written "8/3"."""
    return [[_written(a), op, _written(b), _written(result)] for a, op, b, result in steps]


def steps_from_record(record: Iterable[Sequence[Any]]) -> tuple[Step, ...]:
    return tuple(Step(_read(a), op, _read(b), _read(result)) for a, op, b, result in record)


def solution_to_record(solution: Solution) -> Record:
    steps = steps_to_record(solution.steps)
    return {"value": solution.value, "steps": steps, "proven": solution.proven}


def solution_from_record(record: Mapping[str, Any]) -> Solution:
    return Solution(record["value"], steps_from_record(record["steps"]), record["proven"])


def _written(number: Number) -> int | str:
    return number if isinstance(number, int) else str(number)


def _read(number: int | str) -> Number:
    return number if isinstance(number, int) else Fraction(number)
