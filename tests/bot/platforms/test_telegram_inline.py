"""What is typed after the bot's name, in any chat."""

import asyncio

import pytest

from bot.platforms.telegram.service import Telegram
from tests.support.bot_api import BOT, TOKEN, ApiError
from tests.support.puzzles import SHORTEST, TWO_AWAY, TYPED_DRAW, set_dailies
from tests.support.world import PRIVATE

EXAMPLE = "963 25 5 4 3 3 1"
LOCKED = ([], "🔒 That draw is in play")


@pytest.fixture
def world(telegram_world):
    set_dailies(telegram_world)
    return telegram_world


@pytest.fixture
def inline(world):
    return world.stage.inline


def typed(draw):
    return " ".join(map(str, (draw.target, *draw.tiles)))


async def test_a_draw_is_offered_solved_or_as_a_challenge_and_nothing_is_kept(world, inline):
    (solution, challenge), note = await inline(world.person("Ana"), EXAMPLE)

    assert "= 963" in solution.text
    assert "963 ← 25 5 4 3 3 1" in challenge.text
    assert "=" not in challenge.text
    assert note is None
    assert world.sql("SELECT key FROM accounts UNION SELECT key FROM chats") == []


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        f"/compte {EXAMPLE}",
        "jeu24 3 3 8 8",
        "every tile 22 3 3 8 8",
        "mathador 42 3 5 7 11 16",
        "mathador no division 42 3 5 7 11 16",
        "only + * 120 25 5 4 3",
        "sans multiplication 30 25 5 4 3",
    ],
)
async def test_a_reader_takes_up_the_challenge_in_private_under_its_rules(world, inline, text):
    (_, challenge), _ = await inline(world.person("Ana"), text)
    shown = challenge.text.splitlines()[1:-1]

    (card,) = await world.person("Bob").press("Try it", on=[challenge])

    assert card.where is PRIVATE
    assert card.text.splitlines()[1 : len(shown) + 2] == [*shown, ""]


async def test_a_challenge_too_long_for_a_link_goes_without_one(world, inline):
    (_, challenge), _ = await inline(
        world.person("Ana"), "no division every tile 100000" + " 1000" * 10
    )
    assert "100000 ← 1000" in challenge.text
    assert challenge.buttons == {}


async def test_each_typist_gets_their_own_language(world, inline):
    ana, zoe = world.person("Ana", PRIVATE), world.person("Zoé", language="fr")
    assert "Can you crack" in (await inline(ana, EXAMPLE))[0]
    assert "Sauras-tu" in (await inline(zoe, EXAMPLE))[0]
    await ana.say("/settings language fr")
    assert "Sauras-tu" in (await inline(ana, EXAMPLE))[0]


@pytest.mark.parametrize(
    ("text", "note"),
    [("", "Type a draw"), ("hello", "Type a draw"), ("963", "tiles are missing"), ("9 <b>", "b")],
)
async def test_what_is_no_draw_gets_a_note_that_cannot_be_sent(world, inline, text, note):
    offered, shown = await inline(world.person("Ana"), text)
    assert offered == []
    assert note in shown


async def test_the_note_leads_to_an_explanation(world, inline, api):
    ana = world.person("Ana", PRIVATE)
    await inline(ana, "")
    (listed,) = api.inline_answers.values()
    assert "In any chat" in await ana.say(f"/start {listed.note['start_parameter']}")


@pytest.mark.parametrize("text", [TYPED_DRAW, "505 2 5 6 8 50 100", "506 100 50 8 6 5 2 1"])
async def test_a_daily_is_locked_even_for_someone_who_has_finished_it(world, inline, text):
    ana = world.person("Ana", PRIVATE)
    assert await inline(ana, text) == LOCKED
    await ana.say(f"/answer {SHORTEST}")
    assert "100 × 5" in await ana.say(f"/compte {TYPED_DRAW}")
    assert await inline(ana, text) == LOCKED

    world.clock.advance(days=2)
    assert len((await inline(ana, text))[0]) == 2


async def test_a_round_is_locked_for_a_member_whom_the_bot_has_never_seen(world, inline):
    ana, bob = world.person("Ana"), world.person("Bob")
    assert len((await inline(bob, EXAMPLE))[0]) == 2
    await ana.say(f"/compte round {EXAMPLE}")

    assert await inline(bob, EXAMPLE) == LOCKED
    assert await inline(ana, EXAMPLE) == LOCKED
    await world.wait(seconds=61)
    assert len((await inline(bob, EXAMPLE))[0]) == 2


async def test_a_round_in_an_unrelated_group_locks_no_draw_that_is_only_like_its_own(world, inline):
    await world.person("Ana").say(f"/compte round {EXAMPLE}")

    assert len((await inline(world.person("Bob", "club"), "960 25 5 4 3 3 7"))[0]) == 2


async def test_a_round_played_alone_locks_nobody_else(world, inline):
    ana = world.person("Ana", PRIVATE)
    draw = typed((await ana.say("/compte round")).draw)
    assert await inline(ana, draw) == LOCKED
    assert len((await inline(world.person("Bob"), draw))[0]) == 2


async def test_a_duel_is_locked(world, inline):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/compte duel")
    assert await inline(ana, typed((await ana.press("Puzzle 1")).draw)) == LOCKED


async def test_only_ones_own_finished_dailies_are_offered_as_cards(world, inline):
    ana, bob = world.person("<b>Ana", PRIVATE), world.person("Bob")
    await ana.say(f"/answer {TWO_AWAY}")
    assert (await inline(ana, ""))[0] == []
    await ana.say(f"/answer {SHORTEST}")

    (card,), _ = await inline(ana, "")

    assert "<b>Ana" in card.text
    assert "🟩" in card.text
    assert "100" not in card.text
    assert (await inline(bob, ""))[0] == []
    opened = await bob.press("Play this one too", on=[card])
    assert "506 ←" in opened
    assert "100 × 5" not in opened


@pytest.mark.parametrize("where", [PRIVATE, "family"])
async def test_a_message_sent_through_the_bot_is_not_an_answer(world, where):
    ana = world.person("Ana")
    (post,) = await ana.say("/daily", where)
    quote = world.stage.api.as_json(post.raw)

    await world.stage.send(ana, SHORTEST, where, via_bot=BOT, reply_to_message=quote)

    assert await world.stage.replies() == []
    assert world.sql("SELECT * FROM plays") == []
    await world.stage.send(ana, SHORTEST, where, reply_to_message=quote)
    await world.stage.replies()
    assert world.sql("SELECT mode, finished FROM plays") == [("daily", 1)]


async def test_a_press_on_an_inline_message_leads_to_the_private_chat(world, api):
    press = {"id": "p", "from": world.stage.user(world.person("Ana")), "chat_instance": "1"}
    await api.push(callback_query={**press, "inline_message_id": "m", "data": "share 1"})
    assert await world.stage.replies() == []
    assert api.press_answers["p"]["url"].endswith("?start=hello")


async def test_of_the_keys_typed_during_a_solve_only_the_last_is_answered(world, api):
    user = world.stage.user(world.person("Ana"))
    api.hanging["answerInlineQuery"] = slow = asyncio.Event()
    await api.type_inline(user, "9")
    await api.until(lambda: api.calls["answerInlineQuery"])
    *_, last = [await api.type_inline(user, EXAMPLE[:n]) for n in range(2, len(EXAMPLE) + 1)]
    await api.until(lambda: not api.updates)

    del api.hanging["answerInlineQuery"]
    slow.set()
    await world.stage.replies()

    assert list(api.inline_answers) == [last]


async def test_a_query_that_expired_is_dropped(world, inline, api):
    ana = world.person("Ana")
    api.failures["answerInlineQuery"].append(ApiError(400, "Bad Request: query is too old"))
    await api.type_inline(world.stage.user(ana), EXAMPLE)
    assert await world.stage.replies() == []
    assert api.calls["answerInlineQuery"] == 1
    assert len((await inline(ana, EXAMPLE))[0]) == 2


async def test_typing_inline_does_not_count_as_unblocking_the_bot(world, inline, api):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/settings language en")
    await api.set_membership(ana.account, "left")
    await world.stage.replies()
    world.clock.advance(minutes=1)
    await inline(ana, EXAMPLE)
    assert world.sql("SELECT count(*) FROM chats WHERE removed_at") == [(1,)]


@pytest.mark.parametrize("is_on", [True, False])
async def test_check_says_how_to_switch_it_on(api, is_on):
    api.inline_mode, service = is_on, Telegram(TOKEN, api.url)
    _, notes = await service.check([])
    await service.close()
    assert ["/setinline" in note for note in notes] == ([] if is_on else [True])
