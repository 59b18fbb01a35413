"""The view of a practice puzzle."""

from bot.chat.modes.base import ModeView
from bot.storage.plays import PlayRecord


class PracticeView(ModeView):
    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        return "button-play-too", f"copy {record.id}"
