"""Opening the board: by a link, inside Telegram, and under `puzzlebot web`."""

import asyncio
import json
import os
import re
import signal
from pathlib import Path
from urllib.parse import quote

from playwright.async_api import expect

from tests.support.browser import saved, tap
from tests.support.process import COMMAND

DARK = {"bg_color": "#17212b", "secondary_bg_color": "#232e3c", "text_color": "#f5f5f5"}
LIGHT = {"bg_color": "#ffffff", "secondary_bg_color": "#efeff3", "text_color": "#000000"}


async def test_a_link_signs_one_browser_in_and_tells_any_other_how_to_get_its_own(new_player):
    ana, eve = await new_player(), await new_player(locale="fr-FR")
    link = await ana.link()

    page = await ana.open(link)
    await expect(page.locator("h1")).to_have_text("Hello, <i>Ana</i>")
    assert "#" not in page.url
    again, stranger = await ana.open(link), await eve.open(link)

    await expect(again.locator("h1")).to_contain_text("Ana")
    await expect(stranger.get_by_role("alert")).to_contain_text(re.compile("déjà servi.*/plateau"))
    await tap(again, "Sign out")
    await expect(page.get_by_role("alert")).to_contain_text("session has ended")


async def test_keys_make_no_move_once_the_session_has_ended(ana):
    page = await ana.play("/compte play 120 25 5 4 3 3 1")
    await tap(page, "25", "+", "5")
    await saved(page)
    ana.bot.sql("DELETE FROM web_sessions WHERE account = ?", f"telegram:{ana.account}")
    await expect(page.get_by_role("alert")).to_contain_text("session has ended")

    await page.keyboard.press("Backspace")

    stored = await page.evaluate("Object.keys(localStorage)")
    assert [key for key in stored if key.startswith("move")] == []


async def test_inside_telegram_s_web_client(ana, bot):
    here, requests = Path(__file__).parent, []
    await ana.context.route(
        "https://web.telegram.org/*",
        lambda route: route.fulfill(path=here / route.request.url.rpartition("/")[2]),
    )
    await ana.context.grant_permissions(["local-network-access"])
    ana.context.on("request", lambda request: requests.append(request.url))
    url = ana.launched(bot.url, DARK, start_param="new-potions")

    client = await ana.open(f"https://web.telegram.org/telegram_client.html#{quote(url)}")
    app = client.frame_locator("iframe")

    await expect(app.locator("h1")).to_have_text("Potions")
    await expect(app.locator("html")).to_have_css("background-color", "rgb(35, 46, 60)")
    await expect(app.locator("#app")).to_have_css("padding-top", "40px")
    await client.evaluate("theme => tell('theme_changed', {theme_params: theme})", LIGHT)
    await client.evaluate("tell('back_button_pressed')")
    await expect(app.locator("html")).to_have_attribute("data-theme", "light")
    await expect(app.locator("h1")).to_contain_text("Hello")
    sent = {each["eventType"]: each["eventData"] for each in await client.evaluate("received")}
    assert {"web_app_ready", "web_app_expand"} <= sent.keys()
    assert sent["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}
    assert len([each for each in requests if not each.startswith(bot.url)]) == 2  # the stand-in


async def test_inside_a_native_client_even_with_no_storage(ana, bot):
    await ana.context.add_init_script(path=Path(__file__).with_name("native_client.js"))
    page = await ana.open(ana.launched(bot.url))

    await tap(page, "More ways")
    await page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")

    await expect(page.locator("h1")).to_contain_text("Hello")
    sent = dict(await page.evaluate("received"))
    assert json.loads(sent["web_app_setup_swipe_behavior"]) == {"allow_vertical_swipe": False}


async def test_the_big_screen_stays_dark_in_a_light_telegram(ana, bot):
    page = await ana.open(ana.launched(bot.url, LIGHT))
    await tap(page, "Open a room", "Open the room")
    await expect(page.locator("html")).to_have_css("color", "rgb(0, 0, 0)")

    await tap(page, "Open the big screen")

    await expect(page.locator(".scene .address")).to_have_css("color", "rgb(244, 247, 253)")


async def test_the_web_command_needs_no_token_and_stops_cleanly(ana, tmp_path):
    settings = {"PUZZLEBOT_WEB_LISTEN": "127.0.0.1:0", "PUZZLEBOT_WORKERS": "1"}
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "web", cwd=tmp_path, env=os.environ | settings, **pipes
    )
    try:
        async with asyncio.timeout(90):
            printed = await process.stdout.readuntil(b"stops the board")
        page = await ana.open(re.search(r"http\S+", printed.decode())[0])
        assert await page.inner_text("h1") == "Hello"
        await page.get_by_role("button", name="More ways").last.click()
        await tap(page, "classic riddle", "Bottle 1")
        await page.wait_for_selector("main[data-saved] .bottle[data-content]")
    finally:
        process.send_signal(signal.SIGINT)
        _, errors = await process.communicate()

    assert (process.returncode, errors) == (0, b"")
