"""Getting letters delivered: merged while they wait, then part by part, with retries."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import count

from bot.chat.protocols import (
    ChatClosedError,
    ChatGoneError,
    NotDeliveredError,
    OutcomeUnknownError,
)
from bot.platforms.telegram.allowance import Allowance, Allowances, Place, Rank, Timer
from bot.platforms.telegram.courier import Part, carry
from bot.platforms.telegram.letters import Letter
from bot.platforms.telegram.transport import ServerError, Transport

_RETRY_DELAYS = (1, 2, 4)
_PAUSES_OBEYED = 10
_SECONDS_A_POST_MAY_WAIT = 3  # It is already on record as sent, so a crash would lose it.


class Outbox:
    def __init__(self, api: Transport, timer: Timer) -> None:
        self._api = api
        self._allowances = Allowances(timer)
        self._waiting: dict[Hashable, tuple[Letter, asyncio.Task[None]]] = {}

    async def send(self, letter: Letter, on_delay: Callable[[], None] = lambda: None) -> None:
        """Deliver a message, and call `on_delay` if it has to wait for its chat's rate limit."""
        subject = letter.subject
        if subject in self._waiting:
            earlier, delivery = self._waiting[subject]
            earlier.absorb(letter)
        else:
            delivery = asyncio.create_task(self._deliver(letter, subject))
            self._waiting[subject] = letter, delivery
        self._waiting[subject][0].when_delayed(on_delay)
        await delivery

    async def _deliver(self, letter: Letter, subject: Hashable) -> None:
        allowance = self._allowances.of(letter.to.chat_id)

        def seal() -> None:
            if subject in self._waiting and self._waiting[subject][0] is letter:
                del self._waiting[subject]

        try:
            wait = allowance.seconds_until_room(letter.rank)
            if letter.scheduled and wait > _SECONDS_A_POST_MAY_WAIT:
                raise NotDeliveredError("the chat's allowance is spent", wait)
            if letter.rank is Rank.NOTICE:
                await allowance.gather_notices(letter.note_a_delay)
            with allowance.place(letter.rank, letter.note_a_delay) as place:
                await allowance.wait_for(place)
                seal()
                await _Delivery(self._api, letter, allowance, place).run()
        finally:
            seal()


class _Delivery:
    def __init__(self, api: Transport, letter: Letter, allowance: Allowance, place: Place) -> None:
        self._api, self._letter, self._allowance, self._place = api, letter, allowance, place
        self._to = letter.to
        self._begun = False

    async def run(self) -> None:
        try:
            await self._send_all(self._letter.parts())
        except ChatClosedError as error:
            picture = self._letter.reply.attachment
            may_allow_text = not (isinstance(error, ChatGoneError) or self._to.editing)
            if not (picture and picture.is_picture and may_allow_text):
                raise
            await self._send_all(self._letter.parts(with_attachment=False))

    async def _send_all(self, parts: list[Part]) -> None:
        """A part that may be lost is no reason to drop the rest."""
        for part in parts[:-1]:
            with suppress(OutcomeUnknownError):
                await self._send(part)
            self._begun, self._to = True, self._to._replace(editing=None)
        await self._send(parts[-1])

    async def _send(self, part: Part) -> None:
        try:
            await self._persist(part)
        except (NotDeliveredError, ChatClosedError) as error:
            if self._to.topic and any(word in str(error).lower() for word in ("thread", "topic")):
                self._to = self._to._replace(topic=None, quoting=None)
                await self._send(part)
            elif self._begun and self._letter.scheduled:
                raise OutcomeUnknownError("only a part was sent") from error
            else:
                raise

    async def _persist(self, part: Part) -> None:
        delays, scheduled = iter(_RETRY_DELAYS), self._letter.scheduled
        for tries in count():
            try:
                async with self._allowance.turn(self._place):
                    self._letter.sent_as = await carry(self._api, self._to, part)
                return
            except NotDeliveredError as error:
                delay = error.retry_after or next(delays, 0)
                self._allowance.pause(delay)
                if not delay or tries == _PAUSES_OBEYED or (scheduled and not self._begun):
                    raise
            except OutcomeUnknownError as error:
                # A reply that comes twice is better than none, and this one is probably lost.
                delay = next(delays, 0)
                if not delay or scheduled or not isinstance(error.__cause__, ServerError):
                    raise
                self._allowance.pause(delay)
