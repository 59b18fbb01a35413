"""Requests in plain words."""

import pytest

from bot.chat.free_text import plain_requests
from bot.chat.free_text.language import written_in
from bot.chat.free_text.matching import matches
from bot.chat.free_text.requests import QUESTIONS, REQUESTS
from bot.text.languages import LANGUAGES
from bot.text.translator import Translator
from tests.support.puzzles import set_dailies
from tests.support.world import PRIVATE


@pytest.fixture
def ana(terminal_world):
    set_dailies(terminal_world)
    return terminal_world.person("Ana", PRIVATE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_request_has_examples_a_label_and_if_it_is_a_question_an_answer(language):
    say = Translator(language)

    assert set(LANGUAGES[language].words["requests"]) == set(REQUESTS)
    assert len({say.text("request-button", request=e) for e in REQUESTS}) == len(REQUESTS)
    assert len({say.text("question-answer", topic=e) for e in QUESTIONS}) == len(QUESTIONS)


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("that was too easy, got anything harder?", "harder"),
        ("can I use a number twice?", "reuse"),
        ("please don't message me every morning", "no-reminders"),
        ("call me Jo on the leaderboard", "rename"),
        ("jabandonne", "give-up"),
        ("une autre enigmeee stp", "again"),
        ("suprime mon compte", "forget"),
    ],
)
def test_a_sentence_is_matched_despite_its_own_words_and_slips(text, request_):
    assert matches(text)[0].request == request_


@pytest.mark.parametrize(
    "text",
    [
        "don't give up",
        "never show me the solution",
        "do not start over",
        "ne me donne pas la réponse",
        "je ne veux pas abandonner",
        "unlink my account",
    ],
)
def test_nothing_that_spoils_is_done_on_a_negation_or_without_asking(text):
    spoils = matches(text)[0].request in ("give-up", "restart", "unlink", "explain")

    assert not (spoils and plain_requests.is_clear(text))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("salut", "fr"),
        ("comment faire 437 avec 50 9 8 5 3 2", "fr"),
        ("show me the league table", "en"),
        ("help", None),
        ("encore", None),
        ("25x4+3", None),
        ("P5JE-3RPD", None),
        ("duel S5DE-4E6R", None),
        ("voici mon code pour le duel : S5DE-4E6R", "fr"),
    ],
)
def test_the_language_is_told_only_when_it_is_clear(text, language):
    assert written_in(text) == language


async def test_a_clear_request_is_done_with_its_details(world):
    ana = world.person("Ana", PRIVATE)

    await ana.say("Could I have an easy riddle?")
    await ana.say("plus dur")
    await ana.say("envoie-moi le tirage tous les jours à 19h30")

    assert world.sql("SELECT game, json_extract(puzzle, '$.level') FROM plays") == [
        ("potions", "medium")
    ]
    assert world.sql("SELECT at_time FROM reminders") == [("19:30",)]
    await ana.say("stop the reminders")
    assert world.sql("SELECT * FROM reminders") == []


async def test_a_doubt_is_said_with_the_likeliest_buttons_and_nothing_is_done(terminal_world, ana):
    await ana.say("/compte play 431 75 6 5 9 4 1")

    seen = await ana.say("maybe I should give up or get a hint")

    assert "not sure" in seen
    assert 2 <= len(seen.labels) <= 4
    assert terminal_world.sql("SELECT finished FROM plays") == [(0,)]
    await ana.press("Give up")
    assert terminal_world.sql("SELECT finished FROM plays") == [(1,)]


async def test_what_matches_nothing_is_told_so(ana):
    assert "didn’t understand" in await ana.say("zxqv wkjh")


async def test_erasing_is_only_offered(terminal_world, ana):
    await ana.say("/compte play")

    await ana.say("supprime mon compte")

    assert terminal_world.sql("SELECT count(*) FROM plays") == [(1,)]
    await ana.say("oui")
    assert terminal_world.sql("SELECT count(*) FROM plays") == [(0,)]


async def test_a_sentence_may_open_with_the_name_of_a_command(ana):
    await ana.say("/compte play 431 75 6 5 9 4 1")

    assert "Hint 1" in await ana.say("help, I'm stuck")
    assert "Who is the duel against?" in await ana.say("start a duel")


async def test_someone_who_writes_french_is_answered_in_french_until_they_choose(world):
    ana = world.person("Ana", PRIVATE)

    assert "Bonjour" in await ana.say("salut")
    assert "Choisis un jeu" in await ana.press("Jouer seul")

    await ana.say("passe en anglais")
    assert "you can leave tiles out" in await ana.say("faut-il utiliser toutes les plaques ?")


@pytest.mark.parametrize(
    "media",
    [
        {"voice": {"file_id": "f", "file_unique_id": "f", "duration": 2}},
        {"photo": [{"file_id": "f", "file_unique_id": "f", "width": 1, "height": 1}]},
    ],
)
async def test_a_voice_note_or_a_photo_is_told_that_dictation_works(telegram_world, media):
    stage = telegram_world.stage

    await stage.send(telegram_world.person("Ana"), "", PRIVATE, **media)

    (reply,) = await stage.replies()
    assert "only read text" in reply.text
    assert "microphone" in reply.text


async def test_a_step_in_words_is_a_move_though_a_request_has_its_words(ana):
    await ana.say("/compte play 431 75 6 5 9 4 1")
    await ana.say("75+5")

    assert "Each tile can be used once" in await ana.say("can I use a number twice?")
    assert "80 × 4 = 320" in await ana.say("then times it by four")
