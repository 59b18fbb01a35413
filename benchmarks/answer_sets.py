"""How well the judge reads sets of answers: `python -m benchmarks.answer_sets SET.jsonl ...`.

Each line of a set has a `target`, `tiles`, a `text`, and the `value` meant, which is null if the
answer has to be refused. With `or_refused`, asking is as good as reading. Exits 1 if an answer is
misread or wrongly accepted.
"""

import argparse
import json
import sys
from collections import Counter
from enum import Enum
from pathlib import Path
from typing import Any

from solvers.compte import judge


class Outcome(Enum):
    READ = "read"
    REFUSED = "refused"
    MISREAD = "misread"
    RIGHTLY_REFUSED = "rightly refused"
    WRONGLY_ACCEPTED = "wrongly accepted"


def cases(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def outcome(case: dict[str, Any]) -> Outcome:
    value = judge(case["target"], case["tiles"], case["text"]).value
    if case["value"] is None:
        return Outcome.RIGHTLY_REFUSED if value is None else Outcome.WRONGLY_ACCEPTED
    if value is None:
        return Outcome.RIGHTLY_REFUSED if case.get("or_refused") else Outcome.REFUSED
    return Outcome.READ if value == case["value"] else Outcome.MISREAD


def main() -> int:
    parser = argparse.ArgumentParser(description="Scores the judge on sets of answers.")
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true", help="show each answer that went wrong")
    arguments = parser.parse_args()
    faults = 0
    for path in arguments.sets:
        outcomes = [(outcome(case), case) for case in cases(path)]
        counts = Counter(result for result, _ in outcomes)
        right = counts[Outcome.READ] + counts[Outcome.REFUSED] + counts[Outcome.MISREAD]
        print(
            f"{path.name}: {counts[Outcome.READ] / max(1, right):.1%} of {right} right answers read"
        )
        print("  " + ", ".join(f"{counts[result]} {result.value}" for result in Outcome))
        for result, case in outcomes if arguments.list else ():
            if result not in (Outcome.READ, Outcome.RIGHTLY_REFUSED):
                print(f"  {result.value}: {json.dumps(case, ensure_ascii=False)}")
        faults += counts[Outcome.MISREAD] + counts[Outcome.WRONGLY_ACCEPTED]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
