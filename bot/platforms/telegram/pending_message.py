"""A reply that is waiting to be sent, which equal replies can still be merged into."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.chat.messages import Reply
from bot.platforms.limits import TELEGRAM, length
from bot.platforms.telegram import markup
from bot.platforms.telegram.mini_app import MiniApp
from bot.platforms.telegram.rate_limit import Priority
from bot.platforms.telegram.send import Destination, MessagePart
from bot.text.styles import Line, bold, shortened, unstyled

_NAMES_SHOWN = 50
_NAME_LENGTH = 24


@dataclass
class PendingMessage:
    to: Destination
    reply: Reply
    priority: Priority
    asker: str = ""  # the name of whoever asked for it
    link: markup.DeepLink | None = None
    scheduled: bool = False  # A scheduled post is never sent twice. Its caller retries it.
    sent_as: int | None = field(init=False, default=None)  # the id of its last message
    _is_delayed: bool = field(init=False, default=False)
    _on_delay: list[Callable[[], None]] = field(init=False, default_factory=list)
    _askers: dict[tuple[Line, ...], list[str]] = field(init=False)

    def __post_init__(self) -> None:
        self._askers = {tuple(self.reply.lines): [self.asker]}

    @property
    def merge_key(self) -> Hashable:
        """A value that is equal for waiting messages that can be sent as one."""
        if self.to.editing:
            return self.to
        place, reply = self.to._replace(quoting=None), self.reply
        if self.priority is Priority.NOTICE:
            return place
        if self.priority is Priority.URGENT:
            return id(self)
        return place, tuple(reply.lines), tuple(map(tuple, reply.buttons)), reply.attachment

    @property
    def takes_several_messages(self) -> bool:
        messages = markup.fit(self.reply)
        return len(messages) > 1 or bool(self.reply.attachment and not _is_a_caption(messages[0]))

    def when_delayed(self, callback: Callable[[], None]) -> None:
        """Call this once if the message has to wait for its chat's rate limit, or already does."""
        self._on_delay.append(callback)
        if self._is_delayed:
            self.note_a_delay()

    def note_a_delay(self) -> None:
        self._is_delayed = True
        while self._on_delay:
            self._on_delay.pop()()

    def merge(self, later: "PendingMessage") -> None:
        if self.to.editing:  # Only the last state of a message is worth showing.
            self.reply, self._askers = later.reply, later._askers
            return
        askers = self._askers.setdefault(tuple(later.reply.lines), [])
        if later.asker not in askers:
            askers.append(later.asker)
        if self.link and self.link != later.link:
            self.link = self.link.for_anyone()

    def parts(
        self, mini_app: MiniApp | None = None, *, with_attachment: bool = True
    ) -> list[MessagePart]:
        """Return the Telegram messages that carry this reply.

        A picture or file has the text as its caption if that fits. Otherwise it goes before the
        text.
        """
        attachment = self.reply.attachment if with_attachment else None
        reply, lines = self.reply, self._lines()
        if lines != reply.lines or attachment is not reply.attachment:
            reply = replace(reply, lines=lines, attachment=attachment)
        if mini_app and reply.app_button:
            reply = replace(reply, buttons=[[reply.app_button], *reply.buttons])
        messages = markup.fit(reply)
        keyboard = partial(markup.keyboard, mini_app=mini_app, in_private=self.to.chat_id > 0)
        parts = [MessagePart(markup.text(each), keyboard(each.buttons)) for each in messages]
        if self.link:
            parts[-1] = parts[-1]._replace(keys=markup.link_keyboard(self.link))
        if not attachment:
            return parts
        if _is_a_caption(messages[0]):
            return [parts[0]._replace(attachment=attachment), *parts[1:]]
        return [MessagePart(None, attachment=attachment), *parts]

    def _lines(self) -> list[Line]:
        lines: list[Line] = []
        for text, askers in self._askers.items():
            names = list(filter(None, askers))
            if names and (self.priority is Priority.NOTICE or len(names) > 1):
                shown = ", ".join(shortened(name, _NAME_LENGTH) for name in names[:_NAMES_SHOWN])
                lines.append(bold(shown + "…" * (len(names) > _NAMES_SHOWN)))
            lines += text
        return lines


def _is_a_caption(message: Reply) -> bool:
    return bool(message.attachment) and length(unstyled(message.lines)) <= TELEGRAM.caption
