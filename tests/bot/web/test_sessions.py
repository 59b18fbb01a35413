"""Who gets in, for how long, and what a bad request is told."""

import asyncio
import re

import aiohttp
import pytest

from bot.web import wire
from tests.support.board import LINK, init_data, step
from tests.support.world import PRIVATE

LEA = {"id": 7, "first_name": "Léa", "last_name": "<b>", "language_code": "fr"}


async def secret_of(person):
    return LINK.search((await person.say("/board")).text)[2]


async def test_a_link_serves_once_and_within_ten_minutes(site):
    ana = site.person("Ana")
    first, second = await secret_of(ana), await secret_of(ana)
    assert (await site.page().request("GET", "screens/home")).status == 401

    site.world.clock.advance(minutes=9)
    racing = await asyncio.gather(*(site.page().sign_in(link=first) for _ in range(3)))
    site.world.clock.advance(minutes=1)
    expired = await site.page().sign_in(link=second)

    assert sorted(each.status for each in racing) == [200, 401, 401]
    assert (expired.status, expired.error) == (401, "web-link-expired")


async def test_a_link_is_no_token_and_a_token_is_no_link_and_neither_is_stored(site):
    ana = site.person("Ana")
    page, stranger = await site.open(ana), site.page()
    stranger.token = await secret_of(ana)

    assert (await stranger.open("home")).status == 401
    assert (await stranger.sign_in(link=page.token)).status == 401
    stored = str(site.world.sql("SELECT * FROM web_sessions"))
    assert page.token not in stored
    assert stranger.token not in stored


async def test_telegram_signs_its_user_in_without_joining_any_league(site):
    page = site.page()

    await page.sign_in(telegram=init_data(LEA, site.world.clock().timestamp(), query_id=""))

    assert "Bonjour, Léa <b>" in await page.open("home")
    assert site.world.sql("SELECT key FROM accounts") == [("telegram:7",)]
    assert site.world.sql("SELECT * FROM members") == []


async def test_someone_with_no_visible_name_is_not_greeted_by_their_number(site):
    page, user = site.page(), {"id": 7, "first_name": "\N{HANGUL FILLER}", "language_code": "fr"}

    await page.sign_in(telegram=init_data(user, site.world.clock().timestamp()))

    assert (await page.open("home"))["title"] == "Bonjour"


async def test_forged_or_stale_init_data_is_refused(site):
    now = site.world.clock().timestamp()
    good = init_data(LEA, now)
    bad = [
        good.replace("%3A+7%2C", "%3A+8%2C"),
        good + "&user=%7B%22id%22%3A8%7D",
        good.replace("signature=c2lnbmVk&", ""),
        re.sub(r"&hash=\w+", "", good),
        re.sub(r"hash=\w+", "hash=%C3%A9", good),
        init_data(LEA, now, token="1:another-bot"),
        init_data(LEA, now, token=""),
        init_data(LEA, now - 3601),
        init_data(LEA, now + 3601),
        init_data({"first_name": "Nobody"}, now),
    ]

    assert {(await site.page().sign_in(telegram=each)).status for each in bad} == {401}
    assert site.world.sql("SELECT * FROM accounts") == []


async def test_a_session_ends_by_age_by_signing_out_and_by_forget(site):
    old, out, forgotten = [await site.open(site.person(name)) for name in "ABC"]

    await out.request("DELETE", "session")
    cleo = site.person("C")
    await cleo.say("/forget")
    await cleo.press("erase")

    assert [(await each.open()).status for each in (old, out, forgotten)] == [200, 401, 401]
    site.world.clock.advance(days=30)
    assert (await old.open()).error == "web-signed-out"


async def test_unlinking_ends_the_sessions_of_both_accounts(site):
    ana, other = site.person("Ana", PRIVATE), site.person("Other", PRIVATE)
    code = re.search(r"\w{4}-\w{4}", (await ana.say("/link")).text)[0]
    await other.press((await other.say(f"/link {code}")).labels[0])
    pages = [await site.open(ana), await site.open(other)]

    await other.press((await other.say("/link off")).labels[0])

    assert [(await each.open()).status for each in pages] == [401, 401]


async def test_whoever_leaves_a_group_no_longer_sees_or_joins_its_league(site):
    ana, bob = site.person("Ana"), site.person("Bob")
    await bob.say("/daily potions")
    await bob.say("/answer {} {}".format(*site.world.daily("potions").answer))
    page = await site.open(ana)
    assert "Bob" in page.screen

    family = site.world.stage._terminals["Ana", "family"]._chat
    await site.world.core.inbox.member_left(family, "terminal:user/Ana")

    assert "Bob" not in await page.open("home")
    await page.press("Daily potions")
    assert site.world.sql("SELECT count(*) FROM members") == [(1,)]


async def test_another_player_s_play_can_be_neither_seen_nor_touched(site):
    ana = site.person("Ana")
    await ana.say("/daily compte")
    hers, page = (await site.open(ana)).screen["id"], await site.open(site.person("Eve"))

    answers = [
        await page.open(f"play-{hers}"),
        await page.move(step(0, "+", 1, 0), play=hers),
        await page.act("hint", play_id=hers, hints_seen=0),
        await page.act("solution", play_id=hers),
        await page.act("another", play_id=hers),
        await page.act("next-lesson", play_id=hers, skips=True),
    ]

    assert {(each.status, each.error) for each in answers} == {(403, "web-not-yours")}
    assert (await page.act("copy", play_id=hers)).status == 404
    assert site.world.sql("SELECT progress, finished FROM plays") == [("{}", 0)]


async def test_a_bad_request_gets_a_clear_refusal_and_changes_nothing(site):
    ana = site.person("Ana")
    await ana.say("/compte play 963 25 5 4 3 3 1")
    page = await site.open(ana)
    forged = {"type": "written", "steps": [[25, "*", 5, 963]], "value": 963}

    for answer, status, cause in [
        (await page.type("1" * 17_000), 413, "16 kB"),
        (await page.request("POST", "plays/1/moves", data=b"{\xff"), 400, "JSON"),
        (await page.request("POST", "plays/1/moves", data=b"[" * 9000), 400, "JSON"),
        (await page.request("POST", "session", data=b'{"link": "\\ud800"}'), 400, "JSON"),
        (await page.move(), 400, "moves"),
        (await page.move(step(0, "+", 1, 0), ids=["x"]), 400, "id"),
        (await page.move(step(-1, "+", 1, 0)), 400, "left"),
        (await page.move(step(0, "^", 1, 0)), 400, "op"),
        (await page.move(forged), 400, "type"),
        (await page.move(step(0, "+", 1, 0), play=99), 404, "no longer"),
        (await page.type("25 x 25"), 422, "cost you nothing"),
        (await page.act("hint", play_id=2**63, hints_seen=0), 400, "play_id"),
        (await page.act("hint", play_id=1, hints_seen=0, context=1), 400, "context"),
        (await page.act("practise", game="chess"), 404, "no such"),
        (await page.act("practise", game="compte", options=["9999t"]), 404, "no such"),
        (await page.act("practise", game="compte", options=["junior", "4L"]), 409, "fewer"),
        (await page.act("round", game="compte", seconds=1), 409, "20 seconds"),
        (await page.act("train", game="compte", technique="luck"), 404, "no such"),
        (await page.act("take-up", code="?"), 409, "Check its code"),
        (await page.act("dance"), 404, "no such"),
        (await page.open("play"), 400, "play_id"),
        (await page.open("archive-0001-01-01"), 400, "greater"),
        (await page.open("archive-2027-03-10"), 404, "Wednesday 10 March"),
        (await page.request("PUT", "session"), 405, "Not Allowed"),
    ]:
        assert (answer.status, cause in answer) == (status, True), answer.body
    await page.move(step(0, "+", 9, 0), step(9, "+", 0, 0), step(2, "+", 2, 0))
    assert (await page.open("play-1"))["board"]["moves"] == []


async def test_one_account_is_slowed_down_and_its_neighbours_are_not(site, monkeypatch):
    monkeypatch.setattr(wire, "BURST", 5)
    monkeypatch.setattr(wire, "PER_SECOND", 0.001)
    ana, bob = [await site.open(site.person(name)) for name in ("Ana", "Bob")]

    assert [(await ana.open("new-compte")).status for _ in range(5)] == [200] * 4 + [429]
    assert (await bob.open()).status == 200


async def test_the_page_comes_with_a_strict_policy_and_no_inline_script(site):
    async with site.http.get(site.url) as response:
        policy, html = response.headers["Content-Security-Policy"], await response.text()

    assert "default-src 'none'; script-src 'self';" in policy
    assert "unsafe" not in policy
    assert re.findall(r"<script(?![^>]* src=)|https?:", html) == []
    for path in re.findall(r'(?:href|src)="(.*?)"', html):
        async with site.http.get(site.url + path) as response:
            assert response.status == 200


async def test_a_socket_needs_our_origin_and_a_session_and_tells_of_moves_in_chat(site):
    ana, url, origin = site.person("Ana"), f"{site.url}api/live", site.url.rstrip("/")
    await ana.say("/potions")
    page = await site.open(ana)

    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.http.ws_connect(url, origin="https://elsewhere.example")
    async with site.http.ws_connect(url, origin=origin) as socket:
        await socket.send_str("a guess")
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
    async with site.http.ws_connect(url, origin=origin) as socket, asyncio.timeout(60):
        await socket.send_str(page.token)
        assert (await socket.receive_json())["version"] == page.screen["version"]
        await ana.say("/potions mark 2 wine")
        assert (await socket.receive_json())["version"] == (await page.open())["version"]
        await page.request("DELETE", "session")
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
