"""Deductions in words. A clue is quoted once, and what has just been said is not said again."""

from collections.abc import Iterable, Iterator

from bot.games.potions.text import deductions, phrases, suppositions
from bot.games.potions.text.background import Background
from bot.games.potions.text.clues import clause
from bot.text.styles import Line, plain
from bot.text.translator import Translator
from solvers.potions import Clue, Deduction, clues, size_clues
from solvers.potions.deduction import ReasoningStep
from solvers.potions.fact_sets import pack, unpack, with_implied
from solvers.potions.inference_rules import Rule
from solvers.potions.shelf import Fact


class Narrator:
    """Words one deduction after another, and remembers what it has said."""

    def __init__(self, say: Translator, background: Background, quoted: Iterable[int] = ()) -> None:
        self._say, self._background = say, background
        self._quoted = set(quoted)
        self._last_cited: tuple[int, ...] = ()
        self._fresh: tuple[Fact, ...] = ()  # what the reader still has in mind

    def lines(self, deduction: Deduction) -> list[Line]:
        """Return a deduction, with a new line for each trial and each clue that is quoted."""
        paragraphs: list[list[Line]] = [[]]
        self._last_cited = ()
        for step in deduction.steps:
            if step.branches or not self._quoted.issuperset(step.clues):
                paragraphs.append([])
            paragraphs[-1] += self._sentences(step)
            stated = self._fresh if step.rule is Rule.STATED else ()
            self._fresh = (*stated, *unpack(with_implied(pack(step.findings))))
            self._last_cited = step.clues
            self._background = self._background.knowing(step.findings)
        return [phrases.paragraph(each) for each in paragraphs if each]

    def _sentences(self, step: ReasoningStep) -> Iterator[Line]:
        say, background = self._say, self._background
        # A trial only cites its clues, unless the reader would have to work out their bottles.
        tried = (n for branch in step.branches for link in branch.steps for n in link.clues)
        by_rank = sorted({n for n in tried if isinstance(background.clue(n), size_clues.Ranked)})
        new = [number for number in (*step.clues, *by_rank) if number not in self._quoted]
        self._quoted.update(new)
        for number in new:
            quoted = clause(say, background.riddle, background.clue(number), numbered=True)
            settles = step.rule is Rule.STATED and step.identifies
            key = "deduction-stated" if settles else "deduction-quote"
            yield say(key, number=background.name(number), clue=quoted)
        if step.branches:
            yield from suppositions.sentences(say, background, step, self._fresh)
            return
        cites = len(new) < len(step.clues) and step.clues != self._last_cited
        is_just_quoted = step.rule is Rule.STATED and not cites
        if is_just_quoted and _says_it_plainly(background.clue(step.clues[0])):
            return
        is_fresh = set(step.premises) <= set(self._fresh)
        sentence = deductions.argued(say, background, step, recalls=not is_fresh, cites=cites)
        yield sentence + plain(".")


def _says_it_plainly(clue: Clue) -> bool:
    """Return whether spelling out what this clue states would only repeat it."""
    return isinstance(clue, clues.AboutBottles) and not isinstance(clue, size_clues.Peak)
