"""A question or a doubt about a bottle changes nothing until the player confirms it."""

from dataclasses import replace

import pytest

from bot.chat.errors import UserError
from bot.domain.modes.practice import PRACTICE
from bot.games.potions.chat import guesses, marks
from bot.games.potions.moves import ClearMarks, Guess, Mark
from bot.games.potions.progress import Progress, State
from bot.games.potions.puzzle import Puzzle
from bot.games.potions.text.lines import fact
from bot.text.languages import LANGUAGES
from bot.text.translator import Translator
from solvers.potions import CLASSIC
from solvers.potions.shelf import CONTENTS, Fact
from tests.bot.games.potions.test_labels import practising
from tests.support.world import PRIVATE

STATE = State(Puzzle.of(CLASSIC, None), Progress(), PRACTICE.terms)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Is 3 poison?", "bottle 3 is poison"),
        ("is 3 forward", "bottle 3 holds the forward potion"),
        ("3 is next to poison", "bottle 3 is poison"),
        ("/answer is 3 poison?", "bottle 3 is poison"),
        ("/potions mark maybe 3 not wine", "bottle 3 is not wine"),
        ("La 3 est du poison ?", "bottle 3 is poison"),
        ("est-ce que le 3 fait avancer", "bottle 3 holds the forward potion"),
    ],
)
async def test_a_doubtful_mark_is_asked_about(terminal_world, text, asked):
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/settings language en")
    await ana.say("/potions")

    assert f"Shall I mark that {asked}?" in await ana.say(text)
    assert "nothing changes" in await ana.say("no")
    assert "Your marks" not in await ana.say("/potions")


async def test_it_is_made_once_it_is_confirmed(world):
    zoe = world.person("Zoé", PRIVATE)
    await zoe.say("/reglages langue fr")
    await zoe.say("/potions")

    assert "Dois-je noter que le flacon 3" in await zoe.say("La 3 est du poison ?")
    assert "Poison : n° 3" in await zoe.say("oui")
    await zoe.say("1 à 7 ni vin ni avancer ni reculer ?")
    assert "Vin : pas n° 1, 2, 4, 5, 6, 7" in await zoe.press("Oui")


async def test_its_button_keeps_its_meaning_and_cannot_mark_what_is_not_there(telegram_world):
    ana = telegram_world.person("Ana", PRIVATE)
    card = await ana.say("/potions")

    async def press(facts):
        button = {"old": {"callback_data": f"marks 1 {facts}"}}
        return await ana.press("old", on=[replace(card[-1], buttons=button)])

    for facts in ("-1", "zz", "f" * 25, "1" + "0" * 23):
        assert "Your marks" not in await press(facts)
    assert "Poison: 3\n🍷 Wine: not 1" in await press("2000000000100")


@pytest.mark.parametrize(
    "text",
    [
        *("3 poison?", "3 💀 ❓", "is 3 poison", "so is 3 poison", "isn't 3 poison", "3 wine 🤔"),
        *("does 3 take you back", "2 is wine, is 3 poison", "why is 3 poison", "if 3 is poison"),
        *("not sure 3 is wine", "3 could be wine", "poison is left of 3", "there are 3 poisons"),
        *("is it clear that 3 is poison?", "le 3 est-il du poison", "le 3 fait-il reculer"),
        *("peut-être 3 poison", "le 3 peut être du vin", "si le 3 est du vin", "il y a 3 poisons"),
    ],
)
def test_what_is_no_plain_statement_is_no_move(text):
    assert guesses.read(STATE, text).move is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I think 3 is poison", Fact(3, "poison", True)),
        ("3 can't be wine", Fact(3, "wine", False)),
        ("none of 3 is wine", Fact(3, "wine", False)),
        ("le 3 ne peut pas être du vin", Fact(3, "wine", False)),
        ("le 3 doit être du poison", Fact(3, "poison", True)),
        *(
            (fact(Translator(language), each), each)
            for language in LANGUAGES
            for each in (Fact(3, content, holds) for content in CONTENTS for holds in (True, False))
        ),
    ],
)
def test_a_plain_statement_is_marked_at_once(text, meant):
    assert guesses.read(STATE, text).move == Mark((meant,))


@pytest.mark.parametrize("text", ["is it 3 and 7", "is 3 forward and 7 back", "est-ce 3 et 7"])
def test_a_guess_that_asks_needs_no_question_mark_to_be_confirmed(text):
    intent = guesses.read(STATE, text)
    assert intent.move == Guess(3, 7)
    assert intent.confirm


@pytest.mark.parametrize("text", ["it is 3 and 7", "c'est 3 et 7", "must be 3 and 7"])
def test_a_guess_that_states_counts_at_once(text):
    assert not guesses.read(STATE, text).confirm


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("is 5 forward", "Are you saying"),
        ("not sure 5 is forward", "Are you saying"),
        ("5 is forward because of clue A?", "Are you saying"),
        ("3 not wine?", "Shall I mark"),
    ],
)
async def test_hidden_labels_ask_too(terminal_world, text, asked):
    ana = await practising(terminal_world)

    assert asked in await ana.say(text)
    assert terminal_world.sql("SELECT method FROM plays") == [(None,)]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("clear", ClearMarks()),
        ("tout effacer", ClearMarks()),
        ("clear 2,3", ClearMarks((2, 3))),
        ("effacer 1 à 3", ClearMarks((1, 2, 3))),
        ("erase two", ClearMarks((2,))),
        ("clear 2 wine", ClearMarks((2,))),
        ("clear the last one", ClearMarks((7,))),
        ("the last one is back", Mark((Fact(7, "back", True),))),
    ],
)
def test_the_mark_keyword_changes_only_the_bottles_that_are_named(text, move):
    assert marks.read(STATE, text).move == move


@pytest.mark.parametrize("text", ["clear 0", "clear 9"])
def test_clearing_a_bottle_that_is_not_there_is_refused(text):
    with pytest.raises(UserError) as refusal:
        marks.read(STATE, text)
    assert refusal.value.key == "riddle-mark-no-such-bottle"
