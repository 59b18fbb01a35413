"""How well `difficulty` ranks hands of the 24 game, against the share of people who solve each.

Run `python -m benchmarks.compte.people FILE.csv`, with the columns `cards` and `solved_percent`.
"""

import argparse
import csv
import math
import random
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from statistics import correlation, mean

from solvers import compte
from solvers.compte.difficulty_model import Weights, difficulty_with
from solvers.compte.rules import Draw

FOLDS = 5
EFFORTS = (0.006, 0.012, 0.018, 0.024)
RESULT_BITS = (0.1, 0.2, 0.3, 0.4)
REPEATED_TILES = (0.5, 0.75, 1.0)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.compte.people")
    parser.add_argument("rates", type=Path)
    with parser.parse_args().rates.open(newline="") as file:
        rows = list(csv.DictReader(file))
    draws = [Draw(24, tuple(map(int, row["cards"].split()))) for row in rows]
    failed = [100 - float(row["solved_percent"]) for row in rows]
    hands = range(len(rows))

    def spearman(ratings: Sequence[float], some: Sequence[int]) -> float:
        return correlation(_ranks([ratings[i] for i in some]), _ranks([failed[i] for i in some]))

    grid = {
        weights: [difficulty_with(draw, math.inf, compte.GAME_24, weights) for draw in draws]
        for weights in (
            Weights(*values) for values in product(EFFORTS, RESULT_BITS, REPEATED_TILES)
        )
    }

    def fit(some: Sequence[int]) -> Weights:
        return max(grid, key=lambda weights: spearman(grid[weights], some))

    shuffled, scores = random.Random(1).sample(hands, len(hands)), []
    for fold in range(FOLDS):
        held_out = shuffled[fold::FOLDS]
        scores.append(spearman(grid[fit(list(set(hands) - set(held_out)))], held_out))
    print(f"best on all {len(hands)} hands: {fit(hands)}")
    print(f"{mean(scores):.3f}  held out, {FOLDS} folds ({min(scores):.3f} to {max(scores):.3f})")

    in_game = [compte.difficulty(*draw, rules=compte.GAME_24) for draw in draws]
    on_tv = [compte.difficulty(*draw) for draw in draws]
    best = [compte.solve(*draw) for draw in draws]
    alike = [i for i in hands if best[i].value == 24 and len(best[i].steps) == 3]
    print(f"{spearman(in_game, hands):.3f}  as shipped, the 24 game's rules")
    print(
        f"{spearman(on_tv, alike):.3f}  default rules, the {len(alike)} hands that need all cards"
    )
    print(f"{spearman(on_tv, hands):.3f}  default rules, all hands, though most become shorter")


def _ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


if __name__ == "__main__":
    main()
