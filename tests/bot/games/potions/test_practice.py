"""The potions riddle in a chat."""

import re

import pytest

from bot.games.potions.puzzle import Puzzle
from tests.support.world import PRIVATE


def riddle_in_progress(world):
    ((stored,),) = world.sql("SELECT puzzle FROM plays ORDER BY turn DESC LIMIT 1")
    return Puzzle.from_json(stored)


async def test_the_classic_from_statement_to_answer(world):
    ana = world.person("Ana")
    card = await ana.say("/potions")
    assert "Clue 4. Bottles 2 and 6 are twins" in card.public
    assert card[0].file.startswith(b"\x89PNG")

    wrong = await ana.say("/answer 3 6")
    assert wrong.text.splitlines()[1] == "❌ Forward 3, back 6: that’s wrong."
    assert "Correct!" in await ana.say("/answer back 7 forward 3")


async def test_each_player_has_their_own_progress_which_survives_a_restart(world):
    ana, bob = world.person("Ana"), world.person("Bob")
    await ana.say("/potions hint")
    await ana.say("/potions mark 2 wine")

    await world.restart()

    assert "Hint 2" in await ana.say("/potions hint", PRIVATE)
    assert "Wine: 2" in await ana.say("/potions")
    assert "Hint 1" in await bob.say("/potions hint")
    assert "Wine: 2" not in await bob.say("/potions")


@pytest.mark.parametrize("riddle", ["classic", "new easy 5", "new medium 8", "new hard 12"])
async def test_hints_never_repeat_and_last_until_every_bottle_is_known(terminal_world, riddle):
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say(f"/potions {riddle}")

    hints = []
    while "You know what every bottle holds" not in (seen := await ana.say("/potions hint")):
        hints.append(seen.text.splitlines()[2])
        assert len(hints) < 100

    forward, back = riddle_in_progress(terminal_world).answer
    assert len(set(hints)) == len(hints) > 3
    assert f"Forward: {forward}" in seen
    assert f"Back: {back}" in seen


async def test_a_wrong_mark_is_pointed_out_first_and_once(terminal_world):
    ana = terminal_world.person("Ana")
    await ana.say("/potions note 2 poison")

    assert "is wrong: “bottle 2 is poison”" in await ana.say("/potions hint")
    assert "Look at" in await ana.say("/potions hint")


async def test_hints_start_from_the_players_own_marks(terminal_world):
    ana = terminal_world.person("Ana")
    for mark in ("1 poison", "2 wine", "4 poison", "5 poison", "6 wine"):
        await ana.say(f"/potions mark {mark}")

    assert "bottle 7" in await ana.say("/potions hint")


async def test_a_mark_replaces_what_it_contradicts_and_can_be_cleared(terminal_world):
    ana = terminal_world.person("Ana")
    await ana.say("/potions mark 2 poison")

    changed = await ana.say("/potions mark 2 wine")
    assert "Wine: 2" in changed
    assert "Poison" not in changed
    assert "Wine: not 2" in await ana.say("/potions mark 2 not wine")
    assert "no marks" in await ana.say("/potions mark 2 clear")


async def test_marks_and_an_answer_by_taps_alone(world):
    ana = world.person("Ana")
    await ana.say("/potions")

    marked = await ana.tap("Marks", "2", "Wine", "6", "Not poison")
    assert "Wine: 2" in marked.private
    assert "Poison: not 6" in marked

    assert "Correct!" in await ana.tap("Answer", "3", "7")


async def test_the_shelf_is_edited_in_place_with_its_picture(online_world):
    ana = online_world.person("Ana")
    await ana.say("/potions new hard 12")
    *_, blank = await ana.press("Marks")

    (marked,) = await ana.tap("12", "Poison")

    assert marked.raw.id == blank.raw.id
    assert marked.file != blank.file


async def test_the_reasoning_comes_before_the_answer_however_long(world):
    zoe = world.person("Zoé", admin=True)
    await zoe.say("/reglages langue fr")
    await zoe.say("/potions nouveau difficile 12")
    forward, back = riddle_in_progress(world).answer

    seen = await zoe.say("/potions solution")

    numbers = [int(number) for number in re.findall(r"Étape (\d+)", seen.text)]
    assert numbers == list(range(1, max(numbers) + 1))
    assert seen.text.strip().endswith(f"{forward} fait avancer, et le flacon {back} fait reculer.")


async def test_an_unreadable_answer_leaves_the_riddle_in_progress(terminal_world):
    ana = terminal_world.person("Ana")
    await ana.say("/potions new easy 5")

    assert "/answer" in await ana.say("/answer 3 3")
    assert "Correct!" in await ana.say(
        "/answer {},{}".format(*riddle_in_progress(terminal_world).answer)
    )
    assert "The classic riddle" in await ana.say("/potions")


async def test_help_defines_the_terms(terminal_world):
    assert (
        "immediately to the left"
        in (await terminal_world.person("Ana").say("/help potions")).text.lower()
    )


async def test_a_doubtful_answer_goes_to_the_game_being_played(terminal_world):
    ana = terminal_world.person("Ana")
    await ana.say("/compte play 4 7 3")
    await ana.say("/potions classic")

    assert "only one bottle" in await ana.say("/answer 7")
    assert "Forward 7, back 3" in await ana.say("/answer 7-3")

    await ana.say("/compte play 4 7 3")
    assert "4, exact" in await ana.say("/answer 7-3")
