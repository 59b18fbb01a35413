"""The question that each person was just asked, so that they can type its yes or its no.

It is kept in memory alone. After a restart, its buttons still work.
"""

from collections import OrderedDict
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.chat.messages import Privacy, Reply, Request

_STAYS_OPEN = timedelta(minutes=10)
_PEOPLE_REMEMBERED = 1000


class Question(NamedTuple):
    yes: str
    no: str | None
    place: tuple[str, str]  # its chat and channel
    is_private: bool
    asked_at: datetime

    def is_answered_by(self, request: Request, sent_at: datetime) -> bool:
        if sent_at > self.asked_at + _STAYS_OPEN:
            return False
        if request.quote:
            return self.yes in request.quote.buttons
        is_here = self.place == (request.chat.key, request.channel)
        return request.addressed and (is_here or (self.is_private and request.chat.private))


class Questions:
    def __init__(self) -> None:
        self._open: OrderedDict[str, Question] = OrderedDict()

    def note(self, request: Request, reply: Reply, now: datetime) -> None:
        if not (reply.asks and request.user):
            return
        yes, *others = (button.sends for button in reply.buttons[0])
        place, is_private = (request.chat.key, request.channel), reply.privacy is Privacy.PRIVATE
        no = next(iter(others), None)
        self._open[request.user.key] = Question(yes, no, place, is_private, now)
        if len(self._open) > _PEOPLE_REMEMBERED:
            self._open.popitem(last=False)

    def take(self, request: Request, sent_at: datetime) -> Question | None:
        """Close the sender's open question, and return it if this request can answer it.

        Only a person's very next message can answer.
        """
        question = self._open.pop(request.user.key, None) if request.user else None
        return question if question and question.is_answered_by(request, sent_at) else None
