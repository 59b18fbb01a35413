"""What every mode supplies, and a play: one player at one puzzle in one mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple

from pydantic import TypeAdapter

from bot.domain.actor import Actor
from bot.domain.game import AnyGame, Progress, State, Terms
from bot.storage.plays import PlayRecord
from bot.storage.session import Session

_codec: Callable[[Any], TypeAdapter[Progress]] = cache(TypeAdapter)


class Secret(NamedTuple):
    """A puzzle that is being played for points, as the actor would play it."""

    play: PlayRecord
    is_known: bool = False  # The actor has finished it or chose it, and may see it in private.


class Mode:
    """The defaults are those of a puzzle played alone, for nothing, for as long as one likes."""

    name: ClassVar[str]
    terms: ClassVar[Terms] = Terms()
    is_private: ClassVar[bool] = False  # Only its player may see a play.
    is_timed: ClassVar[bool] = False
    keeps_a_record: ClassVar[bool] = False  # of the time spent and the refused attempts

    async def on_offer(self, actor: Actor, games: Sequence[AnyGame]) -> list[PlayRecord]:
        """Return the plays that the actor could answer without having opened them."""
        return []

    async def on_offer_elsewhere(self, actor: Actor, game: AnyGame) -> list[PlayRecord]:
        """Return the plays that wait in the actor's other chats."""
        return []

    async def secrets(self, actor: Actor, game: AnyGame) -> list[Secret]:
        """Return the puzzles of this mode that must not be given away to the actor."""
        return []

    async def admit(self, actor: Actor, db: Session, record: PlayRecord) -> None:
        """Raise if the actor may not enter this play."""

    async def is_in_time(self, actor: Actor, db: Session, record: PlayRecord) -> bool:
        """Return whether the request was sent before the play closed."""
        return record.closes_at is None or actor.sent_at < record.closes_at

    async def may_show_solution(self, actor: Actor, record: PlayRecord) -> bool:
        """Return whether its player may ask for the solution, if need be by giving up."""
        return True

    async def on_save(self, actor: Actor, db: Session, play: "Play") -> None:
        """Do what follows from a move, in the transaction that saves it. It may end the play."""


class Contest(Mode):
    """A mode against the clock, with sealed answers and no hints."""

    terms = Terms(scored=True, sealed=True, hint_cost=None)
    is_private = is_timed = True


@dataclass(frozen=True)
class Play:
    """A stored play, with its game and its mode."""

    record: PlayRecord
    game: AnyGame
    mode: Mode

    @property
    def state(self) -> State[Any, Any]:
        record = self.record
        progress = _progress(_codec(self.game.progress), record.progress)
        puzzle = self.game.load(record.puzzle)
        return State(puzzle, progress, self.mode.terms, record.method, record.finished)

    @property
    def is_timed(self) -> bool:
        """Return whether it is against the clock, by its mode's rules or its player's choice."""
        return self.mode.is_timed or bool(self.record.closes_at and not self.mode.terms.scored)

    @property
    def cannot_improve(self) -> bool:
        """Return whether no further move could score more in a contest."""
        record = self.record
        return record.finished or bool(
            record.method and self.game.is_perfect(self.state.puzzle, record.method)
        )

    def count_unfinished_work(self) -> None:
        """Take what the player has not handed in as their answer, now that time is up."""
        if not self.record.finished and (answer := self.game.answer_at_deadline(self.state)):
            self.record.method = answer.method

    def set_progress(self, progress: Progress) -> None:
        codec = _codec(self.game.progress)
        self.record.progress = codec.dump_json(progress, exclude_defaults=True).decode()


@lru_cache(maxsize=256)  # One request reads a play's state many times.
def _progress(codec: TypeAdapter[Progress], stored: str) -> Progress:
    return codec.validate_json(stored)
