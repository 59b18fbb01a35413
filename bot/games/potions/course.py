"""Placeholder."""

from bot.play.course import Course

COURSE = Course()
