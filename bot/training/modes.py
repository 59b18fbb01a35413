"""Placeholder."""

from bot.play.mode import Mode

MODES: tuple[Mode, ...] = ()
