"""Other games and rules, in conversation."""

import pytest

from tests.support.world import PRIVATE


async def test_a_hand_of_four_offers_the_24_game(world):
    ana = world.person("Ana")
    assert "8 × 3 = 24" in await ana.say("/compte 24 3 3 8 8")

    seen = await ana.press("The 24 game")

    assert seen.draw == (24, (3, 3, 8, 8))
    assert "8 ÷ 3 = 8/3\n3 − 8/3 = 1/3\n8 ÷ 1/3 = 24" in seen
    assert "1 solution" in await ana.press("All solutions")


async def test_fractions_are_tapped_and_typed_on_one_board(world):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/compte play game24 1 5 5 5")
    assert "the 5 is unused" in await ana.say("5 - 1/5")

    await ana.press("Keep trying")

    assert "24, exact" in await ana.tap("×", "5")


async def test_a_refusal_names_the_rule(world):
    ana = world.person("Ana")
    await ana.say("/compte play 24 6 4 7 2 no division every tile")

    assert "don’t allow ÷" in await ana.say("/answer 6/2")
    assert "the 7 is unused" in await ana.say("/answer 6x4x2")


async def test_mathador_shows_the_points_and_whether_more_are_possible(world):
    ana = world.person("Ana")
    await ana.say("/compte play mathador 42 3 5 7 11 16")

    fewer = await ana.say("/answer (11-5)x7")
    most = await ana.say("/answer (16+11+3)/5x7")

    assert "8 points = 2 (−) + 1 (×) + 5 (target)\nMore points are possible" in fewer
    assert "11 points" in most
    assert "More points" not in most


async def test_options_are_picked_by_buttons_and_kept_by_the_next_draw(world):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/compte")
    first = await ana.tap("Options", "Junior", "Hard", "Rules and tiles", "÷", "Deal")
    second = await ana.tap("Solution", "Next draw")

    for seen in (first, second):
        assert "Junior, hard" in seen
        assert "only + − ×" in seen
        assert len(seen.draw.tiles) == 4
        assert seen.draw.target <= 100


async def test_a_chats_default_applies_only_to_what_is_dealt(online_world):
    admin, ana = online_world.person("Admin", admin=True), online_world.person("Ana")
    assert "admin" in await ana.say("/compte default junior")
    await admin.say("/compte default enfant seulement + -")

    assert "only + −" in await ana.say("/compte play hard")
    assert len((await ana.say("/compte round")).draw.tiles) == 4
    assert len((await ana.say("/compte play tv")).draw.tiles) == 6
    assert "×" in await ana.say("/compte 963 25 5 4 3 3 1")
    assert len((await ana.say("/compte play", "club")).draw.tiles) == 6

    await admin.say("/compte default off")
    assert len((await ana.say("/compte play")).draw.tiles) == 6


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("fractions 963 25 5 4 3 3 1", "the limit is 5 tiles"),
        ("play fractions no division 4 tiles", "Fractions need division"),
        ("only + sans addition 12 3 4 5", "contradict"),
        ("only - every tile 5 3 3", "no method at all"),
        ("game24 1 2 3", "takes 4 cards"),
        ("play junior mathador", "“mathador” contradicts"),
        ("play hard random", "no level"),
        ("play 11 tiles", "2 to 10 tiles"),
        ("play junior 2 large", "no large tiles"),
        ("hard 963 25 5 4 3 3 1", "your own draw"),
    ],
)
async def test_rules_that_cannot_be_played_are_refused_with_the_cause(terminal_world, typed, cause):
    assert cause in await terminal_world.person("Ana").say(f"/compte {typed}")


async def test_a_limit_is_that_of_the_options_together(terminal_world):
    seen = await terminal_world.person("Ana").say("/compte play fractions 5 tiles")

    assert len(seen.draw.tiles) == 5


async def test_hints_obey_the_rules(terminal_world):
    ana = terminal_world.person("Ana")
    await ana.say("/compte play game24 3 3 8 8")

    hints = [(await ana.say("/compte hint")).text for _ in range(6)]

    assert any("8 ÷ 3 = 8/3" in each for each in hints)
    assert not any("8 × 3" in each for each in hints)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("game24 K 2 A 3", (13, 2, 1, 3)),
        ("game24 q, j, 10, a", (12, 11, 10, 1)),
        ("jeu24 roi dame valet as", (13, 12, 11, 1)),
        ("game24 3377", (3, 3, 7, 7)),
        ("game24 A2QK", (1, 2, 12, 13)),
        ("game24 1/2/6/8", (1, 2, 6, 8)),
        ("game24 24 with K 2 A 3", (13, 2, 1, 3)),
        ("game24 a draw of 3 3 8 8", (3, 3, 8, 8)),
    ],
)
async def test_a_hand_is_read_as_card_players_write_it(terminal_world, typed, cards):
    seen = await terminal_world.person("Ana").say(f"/compte {typed}")

    assert seen.draw == (24, cards)


@pytest.mark.parametrize("typed", ["1/2 6 8", "1/4 2 3 1"])
async def test_a_fraction_is_not_taken_for_two_cards(terminal_world, typed):
    seen = await terminal_world.person("Ana").say(f"/compte game24 {typed}")

    assert "A card is a whole number" in seen
