"""Placeholder."""

from bot.core.features import Feature
from bot.play.referee import Referee


def feature(referee: Referee) -> Feature:
    return Feature()
