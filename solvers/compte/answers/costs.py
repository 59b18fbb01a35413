"""The costs that count against a reading, and the limit on the work of finding the cheapest.

The order is what matters. A mistake in the arithmetic costs less than ignoring the tokens that
show it, so a wrong answer is refused for what it says and is not trimmed into a right one.
"""

from solvers.compte.answers.verdict import Cause

DOUBT = 1  # The less likely of two fair readings.
GUESS = 3  # A misspelling, or a sign that only the stated result reveals.
REUSED = 3  # A number spent twice, as it fairly is after a false start.
PLANNED = 6  # A calculation taken for a plan that was not carried out.
UNREAD_NUMBER = 8
UNKNOWN_NUMBER = 10  # A number that is neither drawn nor made.
ILLEGAL_STEP = 10  # An operation against the rules.
ABANDONED = 10  # A result that nothing uses.
FALSE_EQUATION = 14
UNREAD_OPERATION = 18
STRAY = 24  # A sign, bracket or number that touches a step and is no part of it.

# Readings that differ by no more than this are told apart by how near they come to the target.
CLOSE_CALL = 2
# One that makes the very target may be this much more doubtful, since chance seldom does that.
CLOSE_CALL_IF_EXACT = 4


class LimitError(Exception):
    """The text asks for more work than any real answer does."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class Budget:
    """Counts work rather than time, so that a verdict does not depend on the machine."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int = 1) -> None:
        """Count some work, and raise LimitError if the budget is used up."""
        self.left -= work
        if self.left < 0:
            raise LimitError(Cause.TOO_TANGLED)
