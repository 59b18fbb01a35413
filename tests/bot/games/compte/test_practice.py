"""A practice draw: typed answers, the board, and hints."""

import pytest

from solvers.compte.generation import grade
from tests.support.puzzles import LONGER, SHORTEST, TWO_AWAY, TYPED_DRAW
from tests.support.world import PRIVATE


async def at_the_board(world, name="Ana"):
    player = world.person(name)
    await player.say(f"/compte play {TYPED_DRAW}")
    await player.press("Tap to play")
    return player


async def test_a_draw_has_the_level_and_the_large_tiles_asked_for(terminal_world):
    ana = terminal_world.person("Ana")
    draw = (await ana.say("/compte jouer 4l Difficile")).draw
    assert (draw.tiles[:4], grade(draw)) == ((100, 75, 50, 25), "hard")

    await ana.say("/compte solve")
    following = (await ana.press("Next draw")).draw
    assert following != draw
    assert (following.tiles[:4], grade(following)) == ((100, 75, 50, 25), "hard")


async def test_each_answer_is_told_how_it_compares_without_the_solution(world):
    ana = world.person("Ana")
    await ana.say(f"/compte play {TYPED_DRAW}")

    near = await ana.say(f"/answer {TWO_AWAY}")
    assert "100 × 5 = 500\n500 + 8 = 508\n508 is 2 away." in near
    assert "can be reached exactly" in near
    assert "= 506" not in near

    assert "A shorter way exists" in await ana.say(f"/answer {LONGER}")
    best = await ana.say(f"/answer {SHORTEST}")
    assert "Nothing closer or shorter" in best
    assert [each for each in best.labels if "Share" not in each] == ["🔢 Next draw"]


async def test_a_refusal_names_the_step_and_costs_nothing(world):
    ana = world.person("Ana", PRIVATE)
    await ana.say(f"/compte play {TYPED_DRAW}")

    seen = await ana.say("/answer 100x5=600, 600+6=606")

    assert "100 × 5" in seen
    assert "cost you nothing" in seen
    assert "exact" in await ana.say(f"/answer {SHORTEST}")


async def test_a_whole_answer_by_taps(world):
    ana = await at_the_board(world)

    assert "100 × 5 = 500" in await ana.tap("100", "×", "5")
    seen = await ana.tap("+", "6")

    assert "506, exact!" in seen


async def test_the_board_is_one_private_message_edited_in_place(online_world):
    ana = await at_the_board(online_world)
    board = ana.history[-1]

    (edited,) = await ana.tap("100", "×", "5")

    assert not edited.is_public
    assert edited.raw.id == board.raw.id


async def test_undo_and_restart(terminal_world):
    ana = await at_the_board(terminal_world)
    await ana.tap("100", "×", "5", "+", "8", "−")

    assert "500 + 8 = 508" in await ana.press("Undo")
    undone = await ana.press("Undo")
    assert "100 × 5 = 500" in undone
    assert "508" not in undone
    assert (await ana.press("Restart")).labels[:6] == ["100", "50", "8", "6", "5", "2"]


@pytest.mark.parametrize(
    ("taps", "note"),
    [
        (["5", "−", "8"], "5 − 8 isn’t above zero"),
        (["8", "÷", "5"], "isn’t a whole"),
        ("+", "a tile before"),
    ],
)
async def test_an_illegal_tap_is_explained_and_changes_nothing(terminal_world, taps, note):
    seen = await (await at_the_board(terminal_world)).tap(*taps)

    assert note in seen
    assert "·" not in seen.labels


async def test_double_taps_change_nothing(telegram_world):
    ana = await at_the_board(telegram_world)

    for label in ("100", "×", "5", "+", "8", "Undo"):
        board = ana.history[-1:]
        await ana.press(label, on=board)
        assert await ana.press(label, on=board) == []

    assert "\n\n100 × 5 = 500\nTap a tile." in ana.history[-1].text


async def test_a_stale_board_is_brought_up_to_date_instead_of_played(online_world):
    ana = await at_the_board(online_world)
    stale = ana.history[-1:]
    await ana.press("Tap to play")
    await ana.tap("100", "×", "5")

    assert "100 × 5 = 500" in await ana.press("Restart", on=stale)


async def test_the_board_works_after_a_restart(online_world):
    ana = await at_the_board(online_world)
    await ana.tap("100", "×")

    await online_world.restart()

    assert "100 × 5 = 500" in await ana.press("5")


async def test_nobody_can_press_another_players_buttons_but_can_play_too(online_world):
    ana = online_world.person("Ana", admin=True)
    await ana.say("/settings practice public")
    card = await ana.say(f"/compte play {TYPED_DRAW}")
    bob = online_world.person("Bob")

    assert "belong to another player" in await bob.press("Solution", on=card)
    assert (await bob.press("Play this one too")).draw == card.draw
    assert online_world.sql("SELECT finished FROM plays") == [(0,), (0,)]


async def test_buttons_of_a_replaced_draw_say_so(online_world):
    ana = online_world.person("Ana")
    old = await ana.say("/compte play")
    await ana.say("/compte play")

    assert "no longer in progress" in await ana.press("Hint", on=old)


async def test_an_answer_on_several_lines(world):
    ana = world.person("Ana")
    card = await ana.say(f"/compte play {TYPED_DRAW}")

    seen = await ana.fill_in("Type an answer", "100 x 5 = 500\n500 + 6 = 506", on=card)

    assert "506, exact!" in seen


async def test_hints_come_by_degrees(world):
    ana = world.person("Ana")
    await ana.say(f"/compte play {TYPED_DRAW}")

    assert "Get near, then adjust" in await ana.say("/compte hint")
    assert "make 500" in await ana.press("Hint")
    step = await ana.press("Hint")
    assert "100 × 5 = 500" in step
    assert "= 506" not in step
    assert "500 + 6 = 506" in await ana.press("Hint")
    assert "hand it in" in await ana.press("Hint")


async def test_hints_continue_from_the_board(terminal_world):
    ana = await at_the_board(terminal_world)
    await ana.tap("8", "−", "2")
    assert "can still reach 506" in await ana.press("Hint")

    await ana.tap("Keep trying", "100", "÷", "50", "×", "5")
    assert "can no longer reach 506. Undo 2 steps" in await ana.press("Hint")


async def test_a_board_holds_numbers_of_thirty_digits(world):
    ana = world.person("Ana", PRIVATE)
    tiles = [str(tile) for tile in range(1000, 990, -1)]
    await ana.say(f"/compte play 1000 {' '.join(tiles)}")
    await ana.tap("Tap to play", tiles[0])
    for tile in tiles[1:]:
        seen = await ana.tap("×", tile)
    assert "= 955860613004397508326213120000" in seen
    assert "can no longer reach" in await ana.press("Hint")
    assert "away" in await ana.tap("Keep trying", "Submit")
