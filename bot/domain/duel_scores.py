"""Where a duel stands: the points of each puzzle that both have played."""

from typing import NamedTuple

from bot.domain.game import Entry
from bot.domain.services import Services
from bot.storage import duels, plays
from bot.storage.duels import PUZZLES, Duel, Duellist, Rivalry
from bot.storage.session import Session


class DuelStanding(NamedTuple):
    """A duel as one of its two players may see it."""

    duel: Duel
    duellist: Duellist
    answers: dict[int, list[Entry]]  # by the number of each puzzle that both have played
    rivalry: Rivalry | None  # over all their duels, once this one has ended

    @property
    def rival(self) -> Duellist | None:
        return self.duel.rival_of(self.duellist)

    def points(self, duellist: Duellist) -> list[int]:
        return [
            sum(each.points for each in entries if each.player == duellist.player)
            for entries in self.answers.values()
        ]

    def total(self, duellist: Duellist) -> int:
        return sum(self.points(duellist))


async def standing(services: Services, db: Session, duel: Duel, duellist: Duellist) -> DuelStanding:
    game, rival, answers = services.games[duel.game], duel.rival_of(duellist), {}
    for number in filter(duel.is_revealed, range(1, PUZZLES + 1)):
        entries = [
            Entry(each.player, each.name, record.points, record.method)
            for each in duel.duellists
            if (record := await plays.on_occasion(db, each.player, duel.occasion(number)))
        ]
        answers[number] = game.rank(game.load(duel.puzzles[number - 1]), entries)
    rivalry = duel.ended and rival and await duels.rivalry(db, duellist.player, rival.player)
    return DuelStanding(duel, duellist, answers, rivalry or None)
