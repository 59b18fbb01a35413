"""The slowest inputs found for what reads typed text: `python -m benchmarks.judge`.

Each input is as long as a message may be, or holds as many tokens as the judge reads.
The slowest of each kind are timed again and their median is kept, so that a pause of the machine
is not blamed on a text. Exits 1 past the limit.
"""

import gc
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import product

from bot.chat.errors import UserError
from bot.games.compte.chat.typed_draws import read_draw
from solvers.compte.answers import MAX_DEPTH, MAX_LENGTH, classify_message, judge
from solvers.compte.answers.tokens.lexer import MAX_ATOMS, tokenise

LIMIT_MS = 50
FUZZED = 1_000
RETIMED = 10

TILES = (1, 1, 2, 2, 3, 3, 4, 5, 25, 100)
FRAGMENTS = (
    *("1", "2", "25", "100", "500", "9" * 30, "２", "²", "🎉", "ﷺ", "a", "le ", " plus ", " is "),
    *"+-*/x:=()^!.,;>|~ \n",
    *("**", " - ", "->", "1. ", "1+1", "=2", " 100", ",100"),
)
WORDS = (
    *("one ", "two ", "twenty ", "hundred ", "and ", "un ", "quatre ", "vingt ", "cent ", "et "),
    *("add ", "times ", "take ", "off ", "it ", "them ", "the ", "to ", "half of ", "the sum of "),
    *("makes ", "not ", "tried ", "left ", "3s ", "tiems ", "no, ", "2 ", "2, ", "\\frac{", "}"),
)
EVERYDAY = (
    "(25+5)x4",
    "25+5=30, 30x4=120",
    "25x4=100 100+5=105 105+3=108 108+3=111",
    "le compte est bon ! 25 plus 5, fois 4 🎉",
    "25+5*4=120",
    "twenty five plus five is thirty and four of those make a hundred and twenty",
)

Subject = Callable[[str], object]


def judging(text: str) -> object:
    return judge(120, TILES, text)


def reading(text: str) -> object:
    with suppress(UserError):
        return read_draw(text, keywords=("hint", "solve", "round"))
    return None


def filled(piece: str, start: str = "", end: str = "") -> str:
    return start + piece * ((MAX_LENGTH - len(start) - len(end)) // len(piece)) + end


def repeated() -> Iterator[str]:
    """Every pair of fragments over and over, which is what makes a regular expression crawl."""
    for first, second in product(FRAGMENTS, repeat=2):
        yield filled(first + second)
    for piece, start, end in product(FRAGMENTS, ("1", "1=", "*1", "1 plus"), ("1", "x")):
        yield filled(piece, start, end)


def adversarial(rng: random.Random) -> Iterator[str]:
    """Texts made to keep each search busy."""
    yield filled("(" * MAX_DEPTH + "1+1" + ")" * MAX_DEPTH + "=")
    yield filled("9", end="*9" * 19)
    yield filled("=2", start="1+1")
    yield filled("100+1=101 ")
    yield filled(",100", start="1+1-")
    yield filled("1≈~*")
    yield filled(" ", start="1+1\n", end="1")
    yield "1;" * 190 + "\n*" + "9" * 600 + " not 1"
    yield "97*89+83*79-73*71+67=1"
    for _, between in product(range(40), (";", " ", ",", " - ", "=")):
        pairs = [(rng.randint(1, 9), rng.randint(1, 9)) for _ in range(MAX_LENGTH // 4)]
        doubts = between.join(f"{a}00+{b}={a}0{b}" for a, b in pairs)
        maze = between.join(f"{a}+{b}={a + b}" if b > 2 else f"{a + b}-{b}" for a, b in pairs)
        yield doubts[:MAX_LENGTH]
        yield f"17*7+16-15;{maze}"[:MAX_LENGTH].rpartition(between)[0]


def wordy(rng: random.Random) -> Iterator[str]:
    """Words that can each be read in several ways, and words that all have to be corrected."""
    for first, second in product(WORDS, repeat=2):
        yield filled(first + second, "25x4=100, 3+1=4, ")
    for _ in range(FUZZED // 2):
        yield "".join(rng.choices(rng.sample(WORDS, rng.randint(3, 9)), k=MAX_LENGTH))[:MAX_LENGTH]
    for _ in range(20):
        yield " ".join("".join(rng.choices("aeinorst", k=4)) for _ in range(MAX_LENGTH // 5))
    yield filled("1 1 + ", "1 ")


def trimmed(text: str) -> str:
    """A text with too many tokens is refused unread, which would be no test."""
    while tokenise(text).end == MAX_ATOMS:
        text = text[: len(text) * 9 // 10]
    return text


def fuzzed(rng: random.Random) -> Iterator[str]:
    for _ in range(FUZZED):
        alphabet = rng.sample(FRAGMENTS, rng.randint(3, 12))
        yield "".join(rng.choices(alphabet, k=MAX_LENGTH))[:MAX_LENGTH]


def milliseconds(subject: Subject, text: str) -> float:
    tokenise.cache_clear()  # A text that is timed again must cost what a new one does.
    start = time.process_time()
    subject(text)
    return (time.process_time() - start) * 1000


def report(name: str, subject: Subject, kind: str, texts: Iterable[str]) -> float:
    times = {text: milliseconds(subject, text) for text in texts}
    worst, text = max(
        (statistics.median(milliseconds(subject, text) for _ in range(5)), text)
        for text in sorted(times, key=times.__getitem__)[-RETIMED:]
    )
    median = statistics.median(times.values())
    print(f"{name:12}{kind:13}{len(times):7}{median:10.2f}{worst:10.2f}  {text[:24]!a}")
    return worst


def main() -> int:
    rng = random.Random(0)
    gc.freeze()  # As the bot does.
    gc.set_threshold(10_000)
    kinds = {
        "everyday": EVERYDAY,
        "fuzzed": tuple(map(trimmed, fuzzed(rng))),
        "repeated": tuple(map(trimmed, repeated())),
        "adversarial": tuple(map(trimmed, adversarial(rng))),
        "wordy": tuple(wordy(rng)),
    }
    print(f"{'':25}{'inputs':>7}{'median ms':>10}{'worst ms':>10}  the worst begins")
    worst = max(
        report(name, subject, kind, texts)
        for name, subject in (
            ("judge", judging),
            ("classify", classify_message),
            ("draw reader", reading),
        )
        for kind, texts in kinds.items()
    )
    print(f"Worst: {worst:.1f} ms of CPU time, against a limit of {LIMIT_MS} ms.")
    return int(worst > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
