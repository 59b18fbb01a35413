"""The refusals that name the play or the round that stands in the way."""

from bot.domain.errors import Reason, RefusedError
from bot.storage.plays import PlayRecord
from bot.storage.rounds import Round


class PlayRefusedError(RefusedError):
    """The refusal is about one play: it is over, another player's, or still a secret."""

    def __init__(self, reason: Reason, play: PlayRecord) -> None:
        super().__init__(reason)
        self.play = play


class RoundRunningError(RefusedError):
    """The channel already has a round of that length."""

    def __init__(self, running: Round) -> None:
        super().__init__(Reason.ROUND_RUNNING)
        self.running = running
