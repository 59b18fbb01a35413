import argparse
import random
from pathlib import Path

from benchmarks.compte import large, release, standard, starts, variants
from solvers.compte.search import warm_up

PEER_HELP = """an outside solver to run side by side; may be repeated. It reads one draw a line,
the target and then the tiles, and prints the closest value for each. Target 0 asks for an
exhaustive search"""


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.compte")
    parts = ["starts", "large", "variants", "standard"]
    parser.add_argument("part", nargs="?", choices=parts, help="or all")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="only compare with it")
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND", help=PEER_HELP)
    parser.add_argument("--draws", type=int, default=2000, help="standard draws of each kind")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    if options.against:
        release.report(random.Random(options.seed), options.against, options.draws, options.rounds)
        return
    warm_up()
    if options.part in (None, "starts"):
        starts.report()
    if options.part in (None, "large"):
        large.report(random.Random(options.seed))
    if options.part in (None, "variants"):
        variants.report(random.Random(options.seed))
    if options.part in (None, "standard"):
        standard.report(random.Random(options.seed), options.draws, options.rounds, options.peer)


if __name__ == "__main__":
    main()
