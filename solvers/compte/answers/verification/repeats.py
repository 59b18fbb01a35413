"""Finds the words that may ask for a step to be done again: `minus 4, and again`, `twice`.

They are never read as a step, for they do not say how much of the method to repeat.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.compte.answers.grammar.expressions import own_steps
from solvers.compte.answers.grammar.markers import RepeatRequest
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.scoring.written_step import WrittenStep
from solvers.compte.rules import Step


class Repeat(NamedTuple):
    words: RepeatRequest
    step: Step  # The one just before the words.
    is_certain: bool  # Whether the words can be nothing else, unlike those of `close again`.


def repeats(text: ParsedText, steps: Sequence[WrittenStep]) -> Iterator[Repeat]:
    """Yield each request to repeat that follows a step, with that step."""
    for words in text.repeat_requests():
        earlier = [step for step in steps if step.start < words.start and step.end < words.end]
        if earlier and (done := [*own_steps(earlier[-1].expr)]):
            # A step that holds the words may have misread them: `twice` need not double.
            is_read = any(step.start <= words.start and words.end <= step.end for step in steps)
            yield Repeat(words, done[-1], not is_read and _stands_alone(text, words, earlier[-1]))


def _stands_alone(text: ParsedText, words: RepeatRequest, last: WrittenStep) -> bool:
    """Return whether the words are a clause of their own, or a count right after the step.

    `minus 4 again` may be the repeat itself, but `minus 4 twice` asks for one.
    """
    start = min(words.start, max(words.phrase_start, last.end))
    counts_the_step = words.is_a_count and start <= last.end
    opens_a_clause = text.cues(start, words.end).follows_a_separator
    return (opens_a_clause or counts_the_step) and words.ends_a_clause
