"""A request is freed as soon as it has been handled, with no help from the garbage collector."""

import gc
import weakref

import pytest

from bot.chat import dispatcher
from bot.chat.context import Context
from tests.support.puzzles import SHORTEST, set_dailies


@pytest.fixture
def contexts(monkeypatch):
    """Weak references to the contexts that are made while the garbage collector is off."""
    made = []

    def make(*arguments):
        context = Context(*arguments)
        made.append(weakref.ref(context))
        return context

    monkeypatch.setattr(dispatcher, "Context", make)
    gc.disable()
    yield made
    gc.enable()


async def test_no_reference_cycle_holds_a_handled_request(world, contexts):
    set_dailies(world)
    ana = world.person("Ana")

    await ana.say("/potions")
    await ana.press("Hint")
    await ana.say(f"/answer {SHORTEST}")
    await ana.say("/compte 963 25 5 4 3 3 1")
    await ana.say("/settings language fr")  # refused, since she is no admin

    assert len(contexts) >= 5
    assert [context.request.text for each in contexts if (context := each())] == []
