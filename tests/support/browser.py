"""Starting Chromium, and using the board's page in it as a player does."""

import re
import shutil

AUDIT = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map((each) => [each.id, each.nodes.map((node) => node.html)]);
}"""


def launch(playwright):
    """Start a browser that can reach nothing but this machine."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )


def button(page, name):
    """A number or a sign must be the button's whole name. Words may be part of it."""
    pattern = re.escape(name) if re.search("[a-z]", name) else f"^{re.escape(name)}$"
    return page.get_by_role("button", name=re.compile(pattern.replace("/", r"\/"))).first


async def tap(page, *names):
    for name in names:
        await button(page, name).click()


async def saved(page):
    await page.wait_for_selector("main[data-saved]")
