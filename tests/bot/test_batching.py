import asyncio

from bot.batching import BatchesByKind


async def test_requests_are_grouped_by_kind_and_each_chat_keeps_its_order():
    batches, order = BatchesByKind(), []

    async def handle(kind, chat):
        await batches.wait(kind, chat)
        order.append(f"{kind} {chat}")

    arrivals = ["tap a", "solve b", "tap c", "tap b", "solve d"]
    for _ in range(2):
        await asyncio.gather(*(handle(*each.split()) for each in arrivals))

    assert order == ["tap a", "tap c", "solve b", "tap b", "solve d"] * 2
