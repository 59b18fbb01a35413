"""A whole room, with a host, a big screen and three phones, and a kill on the way."""

import csv
import re

from playwright.async_api import expect

from tests.support.board import LINK, PUBLIC_URL
from tests.support.browser import AUDIT, button, saved, tap
from tests.support.puzzles import LONGER, TYPED_DRAW

LOADED = "performance.getEntriesByType('resource').map((each) => each.name).join()"


async def enter(page, *texts):
    """Type each text in the page's one box, once the box for the one before has gone."""
    for text in texts:
        box = await page.wait_for_selector("input")
        await box.fill(text)
        await box.press("Enter")
        await box.wait_for_element_state("hidden")


async def test_a_whole_room(new_player, bot, axe):
    async def check(page):
        await page.evaluate(axe)
        assert await page.evaluate(AUDIT) == []
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    teacher = await new_player(width=1280, height=720)
    await teacher.context.clock.install()  # Time flows as usual, but a wait can be skipped.
    invitation = await teacher.say(f"/compte room 10m {TYPED_DRAW}; 36 10 5 4 2")
    link = re.search(r"https://\S+", invitation.text)[0].replace(PUBLIC_URL, bot.url)
    private = await bot.api.until(
        lambda: [e for e in bot.api.events if e.chat == teacher.account and LINK.search(e.text)]
    )
    host = await teacher.open(LINK.search(private[0].text)[0].replace(PUBLIC_URL, bot.url))
    async with teacher.context.expect_page() as opened:
        await host.get_by_role("link", name="Open the big screen").click()
    screen = await opened.value

    # Two guests called Léa: one by the link, and one by the short code.
    devices = [await new_player() for _ in range(3)]
    lea, twin = await devices[0].open(link), await devices[1].open(f"{bot.url}join")
    await enter(lea, "Léa")
    await enter(twin, (await screen.inner_text(".room-code")).lower(), "Léa")
    await expect(screen.locator(".arrivals li")).to_have_text(["Léa", "Léa (2)"])
    await check(screen)
    await check(twin)

    await button(screen, "Start").dblclick()
    await tap(lea, "100", "×", "5")
    await saved(lea)
    late = await devices[2].open(link)
    await enter(late, "<b>Noé</b>")
    await expect(late.locator(".welcome")).to_contain_text("from the next one")

    # The process is killed. One guest answers meanwhile, and the other reloads afterwards.
    await bot.kill()
    await tap(lea, "+", "6")
    await expect(lea.locator(".unsaved")).to_contain_text("Not saved yet")
    await bot.start()
    await screen.clock.fast_forward(5_000)  # to its next try
    await twin.reload()
    await twin.get_by_label("Or type your method").fill(LONGER)
    await twin.keyboard.press("Enter")
    await expect(screen.locator(".tally")).to_have_text("2 / 2 have answered")

    await tap(screen, "Reveal")
    await expect(screen.locator(".methods li")).to_have_count(2)
    await screen.clock.fast_forward(2_200)  # to the solution's first step
    await expect(screen.locator(".steps li:not(.to-come)").first).to_have_text("100 × 5 = 500")
    await expect(lea.locator(".news")).to_contain_text("+10 points")
    await check(screen)

    # The second Léa has lost her tablet, and the host lets her back in on another.
    await host.bring_to_front()  # A tab behind another draws one frame a second.
    await host.locator(".guests li", has_text="(2)").get_by_text("Let back in").click()
    replacement = await (await new_player()).open(f"{bot.url}join/")
    await enter(replacement, await host.inner_text("dialog .room-code"))
    await expect(twin.get_by_role("alert")).to_contain_text("no longer in the room")
    await tap(host, "Dismiss", "Next puzzle")
    await tap(replacement, "10", "−", "2", "×", "5", "−", "4")
    await tap(late, "10", "×", "4", "Submit")
    await expect(screen.locator(".tally")).to_have_text("2 / 3 have answered")
    await check(host)
    await screen.bring_to_front()
    await tap(screen, "Reveal", "Final podium")
    await expect(screen.locator(".finale bdi")).to_have_text(["Léa (2)", "Léa"])

    await host.bring_to_front()
    await tap(host, "Record")
    async with host.expect_download() as download:
        await tap(host, "Download as CSV")
    await check(host)
    rows = csv.reader((await (await download.value).path()).read_text("utf-8-sig").splitlines())
    assert [(row[0], row[3]) for row in rows][1:] == [
        ("'<b>Noé</b>", "not opened"),
        ("'<b>Noé</b>", "not solved"),
        ("Léa", "solved"),
        ("Léa", "no answer"),
        ("Léa (2)", "solved"),
        ("Léa (2)", "solved"),
    ]
    await expect(host.locator("tbody th bdi").first).to_have_text("<b>Noé</b>")

    await tap(host, "Host’s page", "Erase everything", "Yes")
    await expect(lea.get_by_role("alert")).to_contain_text("no longer in the room")
    assert bot.sql("SELECT * FROM room_guests") == []


async def test_the_board_loads_nothing_of_rooms_until_one_is_opened(ana):
    page = await ana.open(await ana.link())
    await page.wait_for_selector(".days")
    assert "/room" not in await page.evaluate(LOADED)

    await tap(page, "Open a room")
    await page.get_by_label("At their own pace").check()
    await page.get_by_role("group", name="Large tiles").get_by_label("2").check()
    await page.get_by_label("My own").check()
    await page.locator("textarea").fill("36 10 5 4 2")
    await tap(page, "Open the room")

    await expect(page.locator("header")).to_contain_text("1 puzzle · at your own pace")
    assert "/room-host.js" in await page.evaluate(LOADED)


async def test_the_form_offers_children_a_times_table_and_opens_as_it_was_left(ana, bot):
    page = await ana.open(await ana.link())
    await tap(page, "Open a room")
    await page.get_by_role("group", name="Large tiles").get_by_label("4").check()
    await page.get_by_label("Junior").check()
    await page.get_by_role("group", name="Times table").get_by_label("7").check()

    await page.reload()
    await tap(page, "Open the room")

    await page.wait_for_selector(".room-code")
    assert bot.sql("SELECT options FROM rooms ORDER BY id")[-1][0] == "junior medium tab7"
