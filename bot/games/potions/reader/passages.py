"""A part of a sentence, with how surely it was read and what it states."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from bot.games.potions.reader.claims import Remark, Setting, Statement
from bot.games.potions.reader.clauses import ReadClause
from bot.games.potions.reader.nouns import UnreadableError
from bot.games.potions.reader.scenery import Look, look_of
from bot.games.potions.reader.sentences import Sentence
from bot.games.potions.reader.tokens import Tokens, notions
from bot.games.potions.reader.topics import Topic
from solvers.potions import Clue


class Status(Enum):
    SURE = auto()
    GUESSED = auto()  # It was read by passing over some of its words.
    UNCLEAR = auto()  # It looks like a clue, and was not read.
    SCENERY = auto()  # It is probably that, though it has some of a clue's words.
    NOTHING = auto()  # It has none of them.


_UNREAD = {Look.CLUE: Status.UNCLEAR, Look.EITHER: Status.SCENERY, Look.SCENERY: Status.NOTHING}


class Passage(NamedTuple):
    sentence: Sentence
    start: int  # in its sentence
    end: int
    status: Status
    topic: Topic  # what it may refer to
    statements: Sequence[Statement] = ()
    reading: ReadClause | None = None
    fault: UnreadableError | None = None  # the one thing that keeps it from being read

    @property
    def key(self) -> str:
        return str(self.sentence.start + self.start)

    @property
    def typed(self) -> str:
        return self.sentence.as_typed(self.start, self.end).strip(" ,:-")

    @property
    def tokens(self) -> Tokens:
        tokens = self.sentence.tokens
        first, end = (
            bisect_left(tokens, e, key=attrgetter("start")) for e in (self.start, self.end)
        )
        return tokens[first:end]

    @property
    def clues(self) -> list[Clue]:
        return [each for each in self.statements if isinstance(each, Clue)]

    @property
    def settings(self) -> list[Setting]:
        return [each for each in self.statements if isinstance(each, Setting)]

    @property
    def is_doubtful(self) -> bool:
        return Remark.DOUBT in self.statements

    @property
    def has_an_unknown_word_within(self) -> bool:
        """Return whether an unknown word, not just a misspelt one, is amid words that matter."""
        tokens = self.tokens
        known = {each.start for each in tokens if each.kind != "UNKNOWN"}
        telling = [each.start for each in tokens if notions([each])] or [0]
        return any(e.start not in known and telling[0] < e.start < telling[-1] for e in tokens)

    def unread(self, status: Status | None = None) -> "Passage":
        """Return it with no meaning, and this status or else the one that its words suggest."""
        opens_the_text = not (self.sentence.start or self.start)
        look = look_of(self.tokens, self.sentence.is_a_question, opens_the_text)
        status = status or _UNREAD[look]
        return self._replace(status=status, statements=(), reading=None)
