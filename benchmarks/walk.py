"""The tests' random walk, at length. It exits with 1 if it finds a fault.

The actions are split into walks of 5,000, each with a new database and the next seed, so that a
fault can be replayed in a minute or two. An action is a message, a press, a wait or a restart.
"""

import argparse
import asyncio
import os
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot.config import Config
from tests.support.walk.run import walk

ACTIONS_IN_A_WALK = 5000


async def main(actions: int, first_seed: int) -> int:
    covered, outcomes, kinds = Counter[str](), Counter[str | None](), set[tuple[str, str]]()
    done, began = 0, time.monotonic()
    with app.workers_for(Config(_env_file=None)) as workers:
        await workers.run(os.getpid, owner="the walk")  # Or a notice would say that they are slow.
        for seed, start in enumerate(range(0, actions, ACTIONS_IN_A_WALK), first_seed):
            with TemporaryDirectory() as folder:
                steps = min(ACTIONS_IN_A_WALK, actions - start)
                walker = await walk(Path(folder) / "walk.db", workers, seed, steps)
            done += walker.steps
            covered.update(walker.covered)
            outcomes.update(walker.outcomes)
            for fault in walker.faults:
                if fault.kind not in kinds:
                    kinds.add(fault.kind)
                    print(f"\n{fault}\n")
            print(f"Seed {seed}: {walker.steps} actions, {len(walker.faults)} faults", flush=True)
    seconds = time.monotonic() - began
    print(f"\n{done} actions in {seconds:.0f} s, {done / seconds:.0f} a second")
    covered["requests accepted"] = outcomes["ok"]
    covered["different outcomes"] = len(outcomes)
    for name, count in sorted(covered.items()):
        print(f"{count:8}  {name}")
    print(f"{len(kinds):8}  kinds of fault")
    return 1 if kinds else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    sys.exit(asyncio.run(main(options.actions, options.seed)))
