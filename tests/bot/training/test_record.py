"""/stats in private, and what is stored for it."""

from bot.games.compte.text.hints import technique_name
from bot.storage import history, linked_training, ratings
from bot.text.translator import Translator
from solvers.compte import solve
from solvers.compte.rules import Draw
from solvers.compte.techniques import technique_of
from tests.bot.training.crib import Crib
from tests.support.puzzles import SHORTEST, TWO_AWAY, TYPED_DRAW, set_dailies
from tests.support.world import PRIVATE, written

TABLES = ("history", "ratings", "reviews", "lessons")


async def test_practice_is_counted_by_level_and_by_large_tiles(world):
    ana, crib = world.person("Ana", PRIVATE), Crib(world)
    await ana.say("/compte play easy 1 large")
    await ana.say(crib.right())
    await ana.say("/compte play medium 2 large")
    await ana.press("Solution")
    await ana.say("/compte play hard")

    stats = await ana.say("/stats")

    assert "Numbers · 1 solved of 2\nPlayed in: practice (1/2)" in stats
    assert "By level: easy (1/1) · medium (0/1)\nBy large tiles: 1 (1/1) · 2 (0/1)" in stats
    assert "Too few puzzles" in stats
    assert not any(message.file for message in stats)


async def test_ratings_come_with_a_picture(world):
    ana, crib = world.person("Ana", PRIVATE), Crib(world)
    for game in ("compte", "potions"):
        await ana.say(f"/{game} train")
        await ana.say(crib.right())

    stats = await ana.say("/stats")

    assert all(f"Rating: {round(each)} ±" in stats for each in crib.ratings())
    assert [message.file[:4] for message in stats if message.file] == [b"\x89PNG"]
    assert "Training · Potions" in await ana.press("Train: Potions")


async def test_a_contest_is_told_only_once_it_is_over(terminal_world):
    ana = terminal_world.person("Ana")
    draw = (await ana.say("/compte round easy")).draw
    await ana.say(f"/answer {written(solve(*draw))}")
    assert "solved" not in await ana.say("/stats", PRIVATE)

    await terminal_world.wait(seconds=61)
    assert "contests (1/1)" in await ana.say("/stats", PRIVATE)
    assert "contests" not in await ana.say("/stats")


async def test_an_open_daily_is_not_yet_a_miss(terminal_world):
    set_dailies(terminal_world)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say(f"/answer {TWO_AWAY}")
    assert "dailies (" not in await ana.say("/stats")

    terminal_world.clock.advance(days=1)
    assert "dailies (0/1)" in await ana.say("/stats")


async def test_the_weakest_technique_has_a_button_to_drill_it(terminal_world):
    ana, say = terminal_world.person("Ana", PRIVATE), Translator("en")
    strong, weak = (
        technique_name(say, technique_of(draw))
        for draw in (Draw(506, (100, 50, 8, 6, 5, 2)), Draw(702, (75, 9, 3)))
    )
    for _ in range(5):
        await terminal_world.wait(seconds=1)
        assert "Strongest" not in await ana.say("/stats")
        await ana.say(f"/compte play {TYPED_DRAW}")
        await ana.say(f"/answer {SHORTEST}")
        await ana.say("/compte play 702 75 9 3")
        await ana.press("Hint")
        await ana.say("/answer (75+3)x9")
    await terminal_world.wait(seconds=1)

    stats = await ana.say("/stats")

    assert f"Strongest: {strong} (5/5 unaided)" in stats
    assert f"Weakest: {weak} (0/5 unaided)" in stats
    assert f"The way in: {weak}" in await ana.press(f"Drill: {weak}")
    assert terminal_world.sql("SELECT * FROM history WHERE unassessed NOTNULL") == []


async def test_what_is_kept_is_bounded(terminal_world, monkeypatch):
    monkeypatch.setattr(history, "KEPT", 3)
    monkeypatch.setattr(ratings, "KEPT", 2)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/compte train")
    await ana.tap(*["Skip"] * 5)

    stats = await ana.say("/stats")

    assert "0 solved of 3" in stats
    assert "after 5 puzzles" in stats
    assert terminal_world.sql("SELECT puzzles FROM ratings") == [(4,), (5,)]
    assert len(terminal_world.sql("SELECT * FROM lessons")) == 1


async def test_merged_players_keep_the_better_founded_rating_and_every_miss(terminal_world):
    world = terminal_world
    set_dailies(world)
    ana, bob = world.person("Ana", PRIVATE), world.person("Bob", PRIVATE)
    for person, game, skips in (
        (ana, "compte", 1),
        (bob, "compte", 2),
        (ana, "potions", 2),
        (bob, "potions", 1),
    ):
        await person.say(f"/{game} train")
        await person.tap(*["Skip"] * skips)
    for person in (ana, bob):
        await person.say("/daily compte")
    founded = world.sql(
        """SELECT game, puzzles, value FROM ratings
           WHERE (player, game) IN (VALUES (2, 'compte'), (1, 'potions')) ORDER BY 1, 2"""
    )

    async with world.core.services.domain.db.writing() as db:
        await linked_training.merge(db, kept=1, other=2)

    assert world.sql("SELECT game, puzzles, value FROM ratings ORDER BY 1, 2") == founded
    for table in ("history", "ratings", "reviews"):
        assert world.sql(f"SELECT DISTINCT player FROM {table}") == [(1,)]
    world.clock.advance(days=2)
    labels = (await ana.say("/stats")).labels
    assert sorted(label[-3:] for label in labels if "Review" in label) == ["(3)", "(4)"]
