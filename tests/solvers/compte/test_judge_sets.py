"""The sets of answers in tests/cases. The model-written ones were made without sight of the
judge, and are model-labelled."""

from collections import Counter
from pathlib import Path

import pytest

from benchmarks.answer_sets import Outcome, cases, outcome

CASES = Path(__file__).parents[2] / "cases"


@pytest.mark.parametrize(
    "case",
    [*cases(CASES / "answers.jsonl"), *cases(CASES / "answers-reported.jsonl")],
    ids=lambda case: case["text"][:40],
)
def test_a_sample_is_judged_as_labelled(case):
    assert outcome(case) in (Outcome.READ, Outcome.RIGHTLY_REFUSED)


@pytest.mark.parametrize(
    ("name", "refused"), [("a", 2), ("b", 1), ("c", 6), ("d", 6), ("e", 9), ("described", 15)]
)
def test_a_model_written_set_is_read_with_no_wrong_value(name, refused):
    counts = Counter(map(outcome, cases(CASES / f"answers-model-written-{name}.jsonl")))
    assert counts[Outcome.MISREAD] == counts[Outcome.WRONGLY_ACCEPTED] == 0
    assert counts[Outcome.REFUSED] <= refused
