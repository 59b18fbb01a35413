"""A reply while it waits for its chat's allowance, when others can still join it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from bot.chat.messages import Reply
from bot.chat.text import Line, bold, shortened, unstyled
from bot.platforms.limits import TELEGRAM, length
from bot.platforms.telegram import markup
from bot.platforms.telegram.allowance import Rank
from bot.platforms.telegram.courier import Destination, Part

_NAMES_SHOWN = 50
_NAME_LENGTH = 24


@dataclass
class Letter:
    to: Destination
    reply: Reply
    rank: Rank
    reader: str = ""  # the name of whoever asked for it
    link: markup.Link | None = None
    scheduled: bool = False  # It must never arrive twice, and is retried from the database.
    sent_as: int | None = field(init=False, default=None)  # the id of its last message
    _is_delayed: bool = field(init=False, default=False)
    _on_delay: list[Callable[[], None]] = field(init=False, default_factory=list)
    _readers: dict[tuple[Line, ...], list[str]] = field(init=False)

    def __post_init__(self) -> None:
        self._readers = {tuple(self.reply.lines): [self.reader]}

    @property
    def subject(self) -> Hashable:
        """Waiting letters with the same subject go as one."""
        if self.to.editing:
            return self.to
        place, reply = self.to._replace(quoting=None), self.reply
        if self.rank is Rank.NOTICE:
            return place
        if self.rank is Rank.URGENT:
            return id(self)
        return place, tuple(reply.lines), tuple(map(tuple, reply.buttons)), reply.attachment

    def when_delayed(self, callback: Callable[[], None]) -> None:
        """Call this once if the message has to wait for its chat's rate limit, or already does."""
        self._on_delay.append(callback)
        if self._is_delayed:
            self.note_a_delay()

    def note_a_delay(self) -> None:
        self._is_delayed = True
        while self._on_delay:
            self._on_delay.pop()()

    def absorb(self, later: "Letter") -> None:
        if self.to.editing:  # Only the last state of a message is worth showing.
            self.reply, self._readers = later.reply, later._readers
            return
        readers = self._readers.setdefault(tuple(later.reply.lines), [])
        if later.reader not in readers:
            readers.append(later.reader)
        if self.link and self.link != later.link:
            self.link = self.link.for_anyone()

    def parts(self, *, with_attachment: bool = True) -> list[Part]:
        """A picture or file carries the text as its caption if that fits, else it goes first."""
        attachment = self.reply.attachment if with_attachment else None
        messages = markup.fit(replace(self.reply, lines=self._lines(), attachment=attachment))
        parts = [Part(markup.text(each), markup.keys(each.buttons)) for each in messages]
        if self.link:
            parts[-1] = parts[-1]._replace(keys=markup.link_key(self.link))
        if not attachment:
            return parts
        if messages[0].attachment and length(unstyled(messages[0].lines)) <= TELEGRAM.caption:
            return [parts[0]._replace(attachment=attachment), *parts[1:]]
        return [Part(None, attachment=attachment), *parts]

    def _lines(self) -> list[Line]:
        lines: list[Line] = []
        for text, readers in self._readers.items():
            names = [shortened(name, _NAME_LENGTH) for name in readers if name]
            if names and (self.rank is Rank.NOTICE or len(names) > 1):
                lines.append(
                    bold(", ".join(names[:_NAMES_SHOWN]) + "…" * (len(names) > _NAMES_SHOWN))
                )
            lines += text
        return lines
