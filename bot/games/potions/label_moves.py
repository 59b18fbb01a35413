"""The move of a riddle that unfolds: naming what a bottle holds, which turns it or is a slip."""

from dataclasses import dataclass, replace

from bot.domain.game import Applied
from bot.games.potions import points
from bot.games.potions.progress import Progress, Slip, State
from solvers.potions.shelf import Bottles, Fact


@dataclass(frozen=True)
class NameContents:
    """Name bottles in order, up to the first slip. What a bottle is not becomes a mark."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class ContentsNamed:
    """The outcome of naming bottles. A slip is told alike whether its claim is true or false."""

    turned: Bottles = ()
    already_turned: Bottles = ()
    slip: Fact | None = None
    is_slip_repeated: bool = False  # Nothing has been turned since, so it was not counted again.
    untried: tuple[Fact, ...] = ()  # those that came after the slip


def name_contents(state: State, facts: tuple[Fact, ...]) -> Applied[Progress]:
    before, shelf = state.progress, state.puzzle.shelf
    progress = before.marking(*(fact for fact in facts if not fact.holds))
    claims, event = [fact for fact in facts if fact.holds], ContentsNamed()
    for position, claim in enumerate(claims, 1):
        if claim.bottle in progress.turned:
            event = replace(event, already_turned=(*event.already_turned, claim.bottle))
        elif shelf.uncovered(progress.turned).proves(claim):
            progress = replace(progress, turned=(*progress.turned, claim.bottle))
            event = replace(event, turned=(*event.turned, claim.bottle))
        else:
            slip = Slip(claim.bottle, claim.content, len(progress.turned))
            is_repeated, untried = slip in progress.slips, tuple(claims[position:])
            progress = progress if is_repeated else replace(progress, slips=(*progress.slips, slip))
            event = replace(event, slip=claim, is_slip_repeated=is_repeated, untried=untried)
            break
    if (progress.turned, progress.slips) == (before.turned, before.slips):
        return Applied(progress, event, is_repeat=bool(claims) and progress == before)
    return Applied(progress, event, points.unfolded(state.puzzle, progress))
