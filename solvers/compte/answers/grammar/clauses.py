"""The clause: a span that makes a step, gives a result, names a number or only talks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from solvers.compte.answers.grammar.expression_parser import ExpressionParser
from solvers.compte.answers.grammar.expressions import IT, Expr, Value
from solvers.compte.answers.tokens.kinds import Kinds
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import Op


class Role(IntEnum):
    STEP = auto()  # `25+5`, `times 4`, `add them`
    IMPLIED = auto()  # `and the 4`: a step only if it makes a number that is wanted
    GUESSED = auto()  # `double lol`: a step only if it brings the target nearer
    OUTCOME = auto()  # The `704` of `700, bung on the 4, 704`, which reveals the operation
    RESULT = auto()  # `= 30`, `makes 30 x 4`
    REPEAT = auto()  # `and the 3`, after `add the 4`
    NUMBER = auto()  # `25`
    HEADING = auto()  # The `120` of `120 = 25+5 = 30x4`
    PLAN = auto()  # `I wanted 12x10`
    LIST = auto()  # `3 3 1`
    ASIDE = auto()  # `didn't need the 3`
    DISTANCE = auto()  # `2 away`
    MARK = auto()  # `7/10`, `25/12`
    LABEL = auto()  # `step 2`
    QUANTITY = auto()  # `30 seconds`, `12:30`


class Wording(Enum):
    """How an operation, or one more object for it, is introduced."""

    VERB = auto()  # `add`
    INFIX_WORD = auto()  # `plus`
    PARTICLE = auto()  # `off`
    BY = auto()
    BRACKET = auto()  # `4(25+5)`
    OTHER = auto()


class Connective(NamedTuple):
    """The sign or word of a clause that decides what may come before or after it."""

    wording: Wording
    op: Op


@dataclass(slots=True)
class Clause:
    role: Role
    start: int
    end: int
    cost: int = 0
    expr: Expr = IT
    connective: Connective | None = None
    numbers: tuple[Value, ...] = ()


# A production yields the clauses that a token opens. Each is listed with the kinds that it takes.
Production = Callable[[ExpressionParser, Token], Iterator[Clause]]
Productions = Sequence[tuple[Production, Kinds]]
