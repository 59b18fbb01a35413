"""A clause, read and checked as far as it can be without knowing the tiles."""

import re
from dataclasses import dataclass

from solvers.compte.judging.parsing import UnreadableError, parse
from solvers.compte.judging.sums import Equation, Operation, Sum, is_slip, operands, workings
from solvers.compte.judging.verdict import Fault
from solvers.compte.rules import SIGNS

_SPACED = {str(op): f" {sign} " for op, sign in SIGNS.items()} | {"=": " = ", ">": ", ", "#": "…"}
# Results, decimals and exponents.
_NOT_OPERANDS = re.compile(r"^\d+=|=-?[\d.]+|(?<!\d)\d*\.[\d.]*|\^\d+")
# A false equation says more against a reading than any other flaw does.
_FALSE_EQUATION = 2


@dataclass(frozen=True, eq=False, slots=True)
class Statement:
    clause: str
    sum: "Sum | Fault"  # A fault when the clause cannot be parsed.
    value: int | None  # What it is said to make.
    operands: tuple[int, ...]
    parts: frozenset[int]  # Every value met on the way.
    flaws: int

    @property
    def is_bare(self) -> bool:
        """Whether it is only a number, with no working."""
        return len(self.operands) == 1 and not self.flaws


def statement(clause: str) -> Statement:
    try:
        written = parse(clause)
    except UnreadableError as error:
        return _unreadable(clause, Fault(error.cause, legible(clause), error.culprit))
    worked = list(workings(written))
    flaws = sum(map(_flaws, filter(is_slip, worked)))
    parts = frozenset(working.value for working in worked if working.value)
    return Statement(clause, written, written.value, tuple(operands(written)), parts, flaws)


def legible(clause: str) -> str:
    """Plain notation as it is shown to a player. A sign is spaced only where it is in place."""
    spaced = re.sub(r"(?<=[\d)#!])[-+*/](?![*/])|[=>#]", lambda sign: _SPACED[sign[0]], clause)
    return re.sub(r"(?<=, )[-+*/]", lambda sign: _SPACED[sign[0]].lstrip(), spaced).strip()


def _flaws(slip: Operation | Equation) -> int:
    if isinstance(slip, Operation):
        return 1
    return _FALSE_EQUATION * (len({side.value for side in slip.sides} - {None}) - 1)


def _unreadable(clause: str, fault: Fault) -> Statement:
    """Even unparsed, a clause shows which numbers it starts from and what it claims."""
    claim = re.search(r"=(\d+)$|^(\d+)=", clause)
    numbers = re.findall(r"\d+", _NOT_OPERANDS.sub("", clause))
    flaws = max(1, clause.count(".")) + _FALSE_EQUATION * clause.count("=")
    value = int(claim[1] or claim[2]) if claim else None
    return Statement(clause, fault, value, tuple(map(int, numbers)), frozenset(), flaws)
