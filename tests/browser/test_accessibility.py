"""Every kind of screen passes axe-core, fits its width and has all its words."""

import re

import pytest

from tests.support.browser import AUDIT, saved, tap


@pytest.mark.parametrize(
    ("scheme", "width", "language"), [("dark", 320, "fr"), ("light", 1280, "en")]
)
async def test_every_screen(new_player, axe, bot, scheme, width, language):
    ana = await new_player(language, width, color_scheme=scheme)
    await ana.context.add_init_script(axe)

    async def check(selector):
        await page.wait_for_selector(selector)
        await page.wait_for_selector("[aria-busy=true]", state="detached")
        await page.evaluate("scrollTo(0, 0)")
        assert await page.evaluate(AUDIT) == []
        assert await page.evaluate("document.documentElement.scrollWidth") <= width
        assert not re.search("undefined|[{}]", await page.inner_text("body"))

    page = await ana.play("/potions new hard 12")
    await page.locator(".bottle").first.click()
    await page.locator(".tick").first.click()
    await tap(page, "💡 Indice" if language == "fr" else "💡 Hint")
    await check(".hint")
    sizes = await page.locator(".cell").evaluate_all("all => all.map(e => e.offsetWidth)")
    assert min(sizes) >= 24
    await tap(page, "Solution")
    await check("dialog[open]")
    await page.locator("dialog [data-main]").click()
    await check(".stepper")
    await page.locator("header button").click()
    await check(".days")
    await page.locator(".game").first.locator("button").last.click()
    await check(".choice")
    await page.locator("section:nth-of-type(2) button").last.click()
    await check("code")
    await page.locator("[data-main]").click()
    await page.locator(".tile").first.click()
    await page.locator(".submit").click()
    await saved(page)
    await check(".verdict")
    page = await ana.open(f"{bot.url}#spent")
    await check(".signed-out")
