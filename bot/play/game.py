"""What a puzzle supplies. Puzzles and methods are stored as text that only their game reads."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from bot.chat.messages import Button
from bot.chat.text import Line
from bot.chat.translator import Translator
from bot.core.features import Feature
from bot.play.course import Course
from bot.play.moves import Answer, Entry, G, Hint, Outcome, P, Scene, State, View
from bot.play.paper import Printing

if TYPE_CHECKING:
    from bot.play.referee import Referee


class Order(NamedTuple):
    """A puzzle as someone asked for it."""

    make: Callable[[Random, float], str]  # It runs in a worker, under that time cap.
    words: str = ""  # that ask for another like it
    own: bool = False  # The asker gave the puzzle itself.
    long: bool = False  # It may take the whole cap.
    oddities: int = 0  # signs that a number in their own puzzle does not belong there: 0 to 2
    # Raises if the asker's own puzzle cannot be played. Saying why could give a secret one away, so
    # it runs after the lock.
    vet: Callable[[Translator], None] = lambda _: None


class Challenge(NamedTuple):
    """A daily that a game offers. The catalogs hold its `<name>-title`."""

    name: str
    most_points: int
    invent: Callable[[Random, date], str]  # It runs in a worker.
    is_usual: bool = True  # A league has it unless it picks its own.


class Claim(IntEnum):
    """How much a text has the form of a game's moves, whatever the puzzle."""

    NONE = 0
    POSSIBLE = 1  # It may be only talk.
    LIKELY = 2  # It is a move, of this game or another.
    STRONG = 3
    CERTAIN = 4


class Study(NamedTuple):
    """What a worker must find out before a hint can be given."""

    job: Callable[..., Any]  # given the arguments, and then the time cap
    arguments: tuple[object, ...]
    long: bool = False


@dataclass(frozen=True, kw_only=True)
class Game(Generic[P, G]):
    """The catalogs hold its `<name>-pitch`, `-try` and `-none`, and its words under `[games]`."""

    name: str
    feature: Callable[["Referee"], Feature]  # its command, with the keywords that are its alone
    first_command: str  # what a newcomer's button sends
    other_starts: Mapping[str, str] = field(default_factory=dict)  # more, by their label's key

    # Puzzles.
    load: Callable[[str], P]
    order: Callable[[str, bool], Order]  # from typed options, and whether it may be impossible
    with_default: Callable[[str, str], str] | None = None  # typed options, over a chat's own
    another: Callable[[Translator, P], Button]
    challenges: Sequence[Challenge]
    standby: Callable[[], str] | None = None  # what someone who has begun nothing is playing
    spelt_out_in: Callable[[str], str | None] = lambda _: None  # a reply; as `order` takes it
    gives_away: Callable[[P, P], bool] = lambda puzzle, secret: False

    # Moves.
    progress: type[G]
    moves: Mapping[str, Callable[..., Outcome[G]]]  # by button: `<name> <play> <arguments>`
    ways_in: Mapping[str, str]  # the moves that only open a screen, with the key of their label
    claim: Callable[[str, bool], Claim]  # of a text, and whether it was only overheard
    answer: Callable[[State[P, G], str], Outcome[G]]
    # These two are typed, so their view is a new message.
    undo: Callable[[State[P, G]], Outcome[G]]
    restart: Callable[[State[P, G]], Outcome[G]]
    typed_move: str = ""  # among `moves`, the one that takes an answer as it was typed
    answers_fit_any: bool = False  # Nothing in an answer shows which puzzle it is for.
    at_the_bell: Callable[[State[P, G]], Answer | None] = lambda _: None  # from work not handed in
    study: Callable[[State[P, G]], Study | None] = lambda _: None
    hint: Callable[[Translator, State[P, G], Any], Hint[G]]  # given what the study found

    # Contests.
    usual_seconds: int
    is_perfect: Callable[[P, str], bool] = lambda *_: False  # of a method: none could score more
    sameness: Callable[[P, str], Hashable]  # equal for methods that are told as one
    rank: Callable[[P, Sequence[Entry]], list[Entry]]  # rivals, best first, with points

    # Views.
    title: Callable[[Translator, P], str]  # of a puzzle played for its own sake
    label: Callable[[Translator, P], list[Line]] = lambda *_: []  # the puzzle in a line or two
    rules: Callable[[Translator, P], list[Line]] = lambda *_: []  # if its page of /help won't do
    card: Callable[[Scene[P, G]], View]
    carry_on: Callable[[Scene[P, G]], Button]  # the way back to the puzzle from a hint
    solution: Callable[[Translator, P], list[Line]]
    outcome: Callable[[Translator, P], list[Line]]  # the solution in a few lines
    # What follows the solution, given a player's method if there is one. It is as much a spoiler.
    debrief: Callable[[Translator, P, str | None], View] = lambda *_: View([])
    preview: Callable[[Translator, P], list[Line]]  # what may be shown in public before playing
    poster: Callable[[Translator, P], View]  # the whole puzzle, for everyone at once
    entry: Callable[[Translator, P, Entry], list[Line]]  # an answer, under the names given
    recap: Callable[[Translator, P, Sequence[Entry]], list[Line]]  # on the morning after

    printing: Printing
    course: Course


AnyGame = Game[Any, Any]
