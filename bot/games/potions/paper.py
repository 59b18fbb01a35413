"""Placeholder."""

from bot.play.paper import Printing

PRINTING = Printing()
