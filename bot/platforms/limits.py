"""What each platform accepts in one message, and fitting a reply to that."""

import logging
import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, groupby
from typing import NamedTuple

from bot.chat.messages import MAX_MESSAGE_LENGTH, Button, Form, Reply, Rows
from bot.text.styles import Line, Span, plain, unstyled

log = logging.getLogger(__name__)

Measure = Callable[[Line], int]  # the length of a line in a platform's markup
_ELLIPSIS = "…"


class FormLimits(NamedTuple):
    title: int
    label: int
    example: int
    typed: int


class Limits(NamedTuple):
    """Lengths are in UTF-16 units, except that of a button's payload, which is in bytes."""

    text: int
    rows: int
    buttons_a_row: int
    buttons: int
    label: int
    payload: int
    payloads_must_differ: bool = False  # Each repeat of a payload then takes one more character.
    form: FormLimits | None = None
    caption: int = 0
    alert: int = 0


DISCORD = Limits(
    text=1970,  # of 2,000, which leaves room for the ping of a role
    rows=5,
    buttons_a_row=5,
    buttons=25,
    label=80,
    payload=100,
    payloads_must_differ=True,
    form=FormLimits(title=45, label=45, example=100, typed=4000),
)
TELEGRAM = Limits(
    text=4096,
    rows=100,
    buttons_a_row=8,
    buttons=100,
    label=128,  # Telegram states no limit, and no screen shows more.
    payload=64,
    caption=1024,
    alert=200,
)


def length(text: str) -> int:
    """Return the length in UTF-16 units, as the platforms count it: most emoji take two."""
    return len(text.encode("utf-16-le")) // 2


def fit(reply: Reply, limits: Limits, measure: Measure) -> list[Reply]:
    """Return the reply as one or more replies, each of which the platform takes as one message.

    The last part of the text carries the attachment, the ping and the buttons. Buttons that do not
    fit there follow in further messages. Nothing is lost but the end of a long label, and a button
    or form whose payload is too long for the platform to send back.
    """
    if _fits_as_it_is(reply, limits, measure):
        return [reply]
    *leading, last = _texts(reply.lines, limits.text, measure) or [[]]
    if not (last or reply.attachment):  # No platform takes an empty message.
        last = [plain(_ELLIPSIS)]
    rows = _with_short_labels(_sendable(reply.buttons, limits), limits.label)
    keyboard, *further = _keyboards(rows, limits)
    form = _fitted_form(reply.form, limits) if reply.form else None

    def extra(lines: Sequence[Line], buttons: Rows = ()) -> Reply:
        return Reply(lines, buttons, privacy=reply.privacy, urgent=reply.urgent)

    return [
        *map(extra, leading),
        replace(reply, lines=last, buttons=keyboard, form=form),
        *(extra([plain(_ELLIPSIS)], each) for each in further),
    ]


def _fits_as_it_is(reply: Reply, limits: Limits, measure: Measure) -> bool:
    """Return True for a reply that plainly needs no change. Nearly all do, and this is quicker."""
    lines, rows = reply.lines, reply.buttons
    if reply.form or not lines or not unstyled(lines[:1]).strip():
        return False
    if sum(map(measure, lines)) + len(lines) > limits.text:
        return False
    buttons = [button for row in rows for button in row]
    longest = limits.label // 2  # A character takes at most two UTF-16 units.
    return (
        len(rows) <= limits.rows
        and all(0 < len(row) <= limits.buttons_a_row for row in rows)
        and len({sends for _, sends in buttons}) == len(buttons) <= limits.buttons
        and all(label.strip() and len(label) <= longest for label, _ in buttons)
        and all(0 < len(sends.encode()) <= limits.payload for _, sends in buttons)
    )


def _texts(lines: Iterable[Line], limit: int, measure: Measure) -> list[list[Line]]:
    """Group lines into messages. A line is cut only if it is longer than a whole message."""
    texts: list[list[Line]] = []
    room = -1  # in the last of them
    for line in chain.from_iterable(_pieces(each, limit, measure) for each in lines):
        size = measure(line)
        if size < room:
            texts[-1].append(line)
            room -= size + 1
        elif unstyled([line]).strip():
            texts.append([line])
            room = limit - size
    return texts


def _pieces(line: Line, limit: int, measure: Measure) -> Iterator[Line]:
    """Cut a line into pieces that fit, after a space where there is one near the end."""
    while measure(line) > limit:
        letters = [Span(letter, span.style) for span in line for letter in span.text]

        def size(end: int, letters: list[Span] = letters) -> int:
            return measure(_joined(letters[:end]))

        end = bisect_right(range(1, min(len(letters), limit) + 1), limit, key=size)
        after_a_space = unstyled([tuple(letters[:end])]).rfind(" ") + 1
        if after_a_space > end // 2 and size(after_a_space) <= limit:
            end = after_a_space
        yield _joined(letters[:end])
        line = _joined(letters[end:])
    yield line


def _joined(letters: Iterable[Span]) -> Line:
    runs = groupby(letters, key=lambda letter: letter.style)
    return tuple(Span("".join(letter.text for letter in run), style) for style, run in runs)


def _sendable(rows: Rows, limits: Limits) -> Rows:
    """Return the rows without the buttons whose payload the platform would refuse."""
    earlier = Counter[str]()

    def fits(button: Button) -> bool:
        size = len(button.sends.encode())
        repeats = earlier[button.sends] if limits.payloads_must_differ else 0
        earlier[button.sends] += 1
        if not (is_sendable := 0 < size <= limits.payload - repeats):
            log.warning("Left out a button whose payload has %d bytes", size)
        return is_sendable

    return [kept for row in rows if (kept := list(filter(fits, row)))]


def _with_short_labels(rows: Rows, limit: int) -> Rows:
    """Shorten the labels that are too long, so that different labels stay different."""
    labels = dict.fromkeys(button.label for row in rows for button in row)
    unfit = [each for each in labels if length(each) > limit or not each.strip()]
    if not unfit:
        return rows
    starts = Counter(_shortened(each, limit) for each in unfit)
    taken, short = set(labels), {}
    for label in unfit:
        options = _short_labels(label, limit, keep_the_end=starts[_shortened(label, limit)] > 1)
        short[label] = next(each for each in options if each not in taken)
        taken.add(short[label])
    return [[Button(short.get(label, label), sends) for label, sends in row] for row in rows]


def _short_labels(label: str, limit: int, *, keep_the_end: bool) -> Iterator[str]:
    """Yield ever more ways to shorten a label, the most readable first."""
    if keep_the_end and length(label) > limit:
        end = _start(label[::-1], limit // 2)[::-1]
        yield _start(label, limit - length(end) - 1) + _ELLIPSIS + end
    yield _shortened(label, limit)
    for number in count(2):
        suffix = f" ({number})"
        yield _shortened(label, limit - len(suffix)) + suffix


def _shortened(text: str, limit: int) -> str:
    is_fine = length(text) <= limit and text.strip()
    return text if is_fine else _start(text, limit - 1) + _ELLIPSIS


def _start(text: str, units: int) -> str:
    """Return as much of the text as fits in so many units, with no character cut in two."""
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", errors="ignore")


def _keyboards(rows: Rows, limits: Limits) -> list[Rows]:
    """Return the rows of each message. They are repacked, in order, only if they do not fit."""
    buttons = list(chain.from_iterable(rows))
    wrapped = [part for row in rows for part in _batches(row, limits.buttons_a_row)]
    if len(wrapped) <= limits.rows and len(buttons) <= limits.buttons:
        return [wrapped]
    return [
        _batches(batch, math.ceil(len(batch) / limits.rows))
        for batch in _batches(buttons, limits.buttons)
    ]


def _batches(buttons: Sequence[Button], size: int) -> Rows:
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]


def _fitted_form(form: Form, limits: Limits) -> Form | None:
    """Return None if the platform cannot show this form. The reply's text is then shown."""
    if limits.form is None or len(form.sends.encode()) > limits.payload:
        return None
    title, label, example, typed = limits.form
    return Form(
        _shortened(form.title, title),
        _shortened(form.label, label),
        form.example and _shortened(form.example, example),
        form.sends,
        min(form.limit or MAX_MESSAGE_LENGTH - len(form.sends) - 1, typed),
    )
