"""The potions riddle in a browser."""

import random

from playwright.async_api import expect

from tests.support.browser import button, saved, tap
from tests.support.labels import IN_ORDER, LABELS

CELLS = "cells => cells.map(cell => cell.dataset.cell)"


async def test_marks_clues_a_hint_and_the_answer(ana):
    page = await ana.play("/potions")
    lit = page.locator(".bottle[data-lit] .number")

    await tap(page, "Bottle 1", "Wine in 4", "Tick off clue 2", "Bottles 2 and 6")
    await expect(lit).to_have_text(["2", "6"])
    await saved(page)
    assert ana.progress()["marks"] == [[1, "poison", True], [4, "wine", False]]
    assert ana.progress()["ticked"] == [2]
    heights = await page.locator(".flask").evaluate_all("all => all.map(e => e.offsetHeight)")
    assert heights[2] < heights[0] == heights[1] < heights[5]

    await tap(page, "Hint")
    await expect(lit).to_have_count(1)
    await tap(page, "Answer…", "Bottle 3", "Bottle 7", "Answer: forward 3, back 7")

    await expect(page.locator(".verdict")).to_contain_text("Correct!")
    await expect(page.locator(".bottle[data-content]")).to_have_count(7)


async def test_the_marks_that_show_at_once_are_those_that_the_bot_then_confirms(ana):
    page, rng = await ana.play("/potions"), random.Random(1)
    controls = page.locator(".cell, .bottle, .pens button")
    taps = [rng.randrange(await controls.count()) for _ in range(80)]

    await ana.context.set_offline(True)
    await controls.evaluate_all("(all, taps) => taps.forEach(place => all[place].click())", taps)
    foreseen = await page.locator(".cell").evaluate_all(CELLS)
    await ana.context.set_offline(False)
    await saved(page)

    assert set(foreseen) == {"yes", "no", "implied", "blank"}
    assert await page.locator(".cell").evaluate_all(CELLS) == foreseen
    assert ana.progress()["edits"] > 50


async def test_a_riddle_unfolds_as_its_bottles_are_turned(ana, bot):
    page = await ana.play("/potions")
    bot.sql("UPDATE plays SET puzzle = ? WHERE id = (SELECT max(id) FROM plays)", LABELS.to_json())
    await page.reload()

    await tap(page, "Bottle 1", "Turn bottle 1")
    await expect(page.locator(".verdict")).to_contain_text("A slip")
    await tap(page, "Undo")
    for count, (bottle, content, _) in enumerate(IN_ORDER):
        await expect(page.locator(".clue")).to_have_count(2 + count)
        await page.locator(f".pen[data-content={content}]").click()
        await tap(page, f"Bottle {bottle}", f"Turn bottle {bottle}")

    await expect(page.locator(".bottle[data-turned]")).to_have_count(5)
    await expect(button(page, "Hint")).to_have_count(0)


async def test_the_tab_key_goes_through_the_shelf_of_a_finished_riddle(ana):
    page = await ana.play("/potions")
    await tap(page, "Solution", "Yes")
    await page.wait_for_selector(".stepper")

    await button(page, "Bottle 1").focus()
    await page.keyboard.press("Tab")

    assert await page.locator(":focus .number").inner_text() == "2"
