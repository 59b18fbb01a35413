"""How a puzzle is being played: who sees it, how it scores, when it closes and what follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple

from pydantic import TypeAdapter

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import Line, unstyled
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.moves import Progress, State, Terms
from bot.storage.database import Session
from bot.storage.plays import PlayRecord

_CODEC: Callable[[Any], TypeAdapter[Progress]] = cache(TypeAdapter)


class Secret(NamedTuple):
    """A puzzle that is being played for points."""

    puzzle: str
    refusal: UserError | None  # None for someone who has finished it, and may see it in private


class Mode:
    """The defaults are those of a puzzle played alone, for nothing, for as long as one likes."""

    name: ClassVar[str]
    terms: ClassVar[Terms] = Terms()
    privacy: ClassVar[Privacy] = Privacy.AS_ASKED
    presses: ClassVar[bool] = False  # Its clock is running, so a typed answer is first for it.
    may_be_shared: ClassVar[bool] = False  # with the chat, where it is played out of sight
    may_be_skipped: ClassVar[bool] = False  # What follows is offered on its card from the start.

    async def offers(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        """What the asker could answer without having opened it."""
        return []

    async def offers_elsewhere(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        """What waits in the asker's other chats, and takes a move only once they choose it."""
        return []

    async def whereabouts(self, context: Context, game: AnyGame) -> Sequence[Line]:
        """How to reach a puzzle that is not on offer, for an answer that fits none that is."""
        return []

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        return []

    async def draws_in_any_group(self, context: Context, target: int) -> list[str]:
        """Return the draws with this target that someone unknown to the bot could be playing."""
        return []

    async def admit(self, context: Context, db: Session, record: PlayRecord) -> None:
        """Raise if the asker may not enter."""

    async def is_open(self, context: Context, db: Session, record: PlayRecord) -> bool:
        """Whether the request was sent in time."""
        return record.closes_at is None or context.sent_at < record.closes_at

    async def count(self, context: Context, db: Session, play: "Play") -> None:
        """Do what follows from a move, in the transaction that saves it. It may end the play."""

    def too_late(self, context: Context, record: PlayRecord) -> UserError:
        return UserError("play-finished").offering("button-puzzles", "/start")

    def is_in_no_hurry(self, context: Context, record: PlayRecord) -> bool:
        """Whether its clock, if it presses, leaves time to ask what an answer is for."""
        return False

    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        """The label and the action offered to someone who presses another player's button."""
        return "button-puzzles", "/start"

    def reopen(self, record: PlayRecord) -> str:
        return f"show {record.id}"

    def is_offered_by(self, record: PlayRecord, buttons: Sequence[str]) -> bool:
        return self.reopen(record) in buttons

    def heading(self, context: Context, play: "Play") -> Line:
        title = play.game.title(context.say, play.state.puzzle)
        if context.in_group:
            return context.say("play-heading", title=title, detail=play.record.player_name)
        return context.say("play-title", title=title)

    async def label(self, context: Context, play: "Play") -> str:
        """Return what names the play on a button, among the player's others."""
        return unstyled([self.heading(context, play)])

    async def notice(self, context: Context, play: "Play") -> Sequence[Line]:
        """What its card says before the puzzle."""
        return []

    async def standing(self, context: Context, play: "Play") -> Sequence[Line]:
        return []

    async def following(self, context: Context, play: "Play") -> Sequence[Button]:
        return [play.game.another(context.say, play.state.puzzle)]

    async def wrap_up(self, context: Context, play: "Play") -> None:
        """Say what follows, once the player has been told that the play is over."""

    def share_card(self, context: Context, play: "Play") -> Reply | None:
        return None


@dataclass(frozen=True)
class Play:
    """A stored play with its game and its mode."""

    record: PlayRecord
    game: AnyGame
    mode: Mode

    @property
    def state(self) -> State[Any, Any]:
        record = self.record
        progress = _CODEC(self.game.progress).validate_json(record.progress)
        puzzle = self.game.load(record.puzzle)
        return State(puzzle, progress, self.mode.terms, record.method, record.finished)

    @property
    def cannot_improve(self) -> bool:
        """In a contest, where a shorter method earns nothing."""
        record = self.record
        return record.finished or bool(
            record.method and self.game.is_perfect(self.state.puzzle, record.method)
        )

    def ring_the_bell(self) -> None:
        """Work that was not handed in counts as it stands."""
        if not self.record.finished and (answer := self.game.at_the_bell(self.state)):
            self.record.method = answer.method

    def keep(self, progress: Progress) -> None:
        codec = _CODEC(self.game.progress)
        self.record.progress = codec.dump_json(progress, exclude_defaults=True).decode()
