"""What is particular to Discord."""

import asyncio
import json
import re

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.protocols import SetUpError
from bot.chat.server import stay_connected
from bot.platforms.discord.plain_messages import visible_text
from bot.platforms.discord.service import Discord
from tests.support.puzzles import SHORTEST, TYPED_DRAW, set_dailies
from tests.support.world import PRIVATE


@pytest.fixture
def world(discord_world):
    set_dailies(discord_world)
    return discord_world


async def test_commands_register_themselves_within_discords_rules(world):
    (sync,) = (each for each in world.stage.env.http_requests if each.method == "PUT")
    (commands,) = (list(each.values()) for each in world.stage.env.backend.commands.values())

    assert sync.path.endswith("/commands")
    assert {each["name"] for each in commands} >= {"compte", "daily", "defi", "reglages", "start"}
    for command in (each for each in commands if each["type"] == 1):
        options = command.get("options", [])
        kinds = [(each["type"], each.get("required", False)) for each in options]
        assert re.fullmatch(r"[a-z]{1,32}", command["name"])
        assert kinds in ([], [(3, False)]) or command["name"] == "duel"
        for described in (command, *options):
            texts = described["description_localizations"]
            assert texts["fr"] != texts["en-GB"]
            assert all(0 < len(text) <= 100 for text in texts.values())


async def test_autocomplete_keeps_what_was_typed_first(world):
    ana = world.stage.member(world.person("Ana"), "family")

    choices = await ana.autocomplete(world.stage.channels["family"], "compte", "text", "pl")

    assert [choice["value"] for choice in choices] == ["pl", "play", "play easy", "play hard"]


@pytest.fixture
def slow_solve(world, monkeypatch):
    """Asks for a solve that waits long for a worker. It must be deferred in time."""
    run = world.workers.run

    async def slowly(*arguments, **options):
        await asyncio.sleep(100)
        return await run(*arguments, **options)

    async def solve(person, draw):
        monkeypatch.setattr(world.workers, "run", slowly)
        monkeypatch.setattr(world.stage.env, "settle_timeout", 1)
        member = world.stage.member(person, "family")
        result = await member.slash(world.stage.channels["family"], "compte", text=draw)
        await world.stage.env.advance_time(2.9)
        assert result.deferred
        await world.stage.env.advance_time(100)
        await world.stage.service.finish()
        return result

    return solve


async def test_a_quick_solve_is_answered_in_one_request(world):
    assert "321 × 3 = 963" in await world.person("Ana").say("/compte 963 25 5 4 3 3 1")
    assert not world.stage.deferred


async def test_a_slow_solve_is_deferred_in_public(world, slow_solve):
    result = await slow_solve(world.person("Ana"), "963 25 5 4 3 3 1")

    assert "321 × 3 = 963" in result.response.content
    assert not result.ephemeral


async def test_a_private_solve_is_ephemeral_from_the_defer(world, slow_solve):
    ana = world.person("Ana")
    await ana.say(f"/answer {SHORTEST}")

    result = await slow_solve(ana, TYPED_DRAW)

    assert "500 + 6 = 506" in result.response.content
    assert result.ephemeral


async def test_a_private_reply_after_a_public_defer_stays_private(world, slow_solve, monkeypatch):
    monkeypatch.setattr("bot.workers.pool.QUICK_JOBS_WAITING", -2)

    result = await slow_solve(world.person("Ana"), "963 25 5 4 3 3 1")

    (refusal,) = result.followups
    assert "queue is full" in refusal.content
    assert refusal.ephemeral


async def test_a_command_held_up_by_anything_is_deferred_within_three_seconds(world, monkeypatch):
    handle = world.core.inbox.handle

    async def slowly(request, exchange):
        await asyncio.sleep(100)
        await handle(request, exchange)

    monkeypatch.setattr(world.core.inbox, "handle", slowly)
    monkeypatch.setattr(world.stage.env, "settle_timeout", 1)
    ana = world.stage.member(world.person("Ana"), "family")
    result = await ana.slash(world.stage.channels["family"], "help")

    await world.stage.env.advance_time(2.9)
    assert result.deferred
    await world.stage.env.advance_time(100)
    assert "What I can do" in result.response.content


async def test_nothing_it_says_can_ping_or_be_renumbered(world):
    eve = world.person("@everyone <@&1>")
    await eve.say(f"/answer {SHORTEST}")

    (table,) = await eve.say("/top")

    assert "@everyone" not in table.raw.content
    assert not re.search(r"(?<!\\)<@|^\d+\. ", table.raw.content, re.MULTILINE)
    assert world.stage.env.bot.allowed_mentions.to_dict() == {"parse": []}


async def test_replies_to_an_ephemeral_message_are_ephemeral(world):
    ana = world.person("Ana")
    await ana.say("/compte play 120 25 5 4 3 3 1")

    assert "Hint 1" in (await ana.tap("Tap to play", "Hint")).private


async def test_no_view_or_form_is_kept_in_memory(world):
    ana = world.person("Ana", "family")
    await ana.say("/compte play")
    await ana.tap("Tap to play", "Type an answer")

    store = world.stage.env.bot._connection._view_store
    assert (store._views, store._modals) == ({}, {})


async def test_an_admin_is_told_where_the_bot_cannot_post(world):
    ana, stage = world.person("Ana", admin=True), world.stage
    stage.member(ana, "family")
    guild = stage.guilds["family"]
    hidden = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed, games = (
        guild.create_text_channel("closed", overwrites=hidden),
        guild.create_text_channel("games"),
    )
    await stage.env.settle()

    assert "can’t post" in await ana.say(f"/settings channel <#{closed.id}>")
    assert "can’t post" in await ana.say("/settings channel <#1234>")
    await ana.say(f"/settings channel <#{games.id}>")
    assert "in another channel" in await ana.say("/settings post 13:00")

    assert await world.wait(hours=1) == []
    assert "Challenges for" in games.last_message.content


async def test_it_pauses_after_a_week_of_refusals_until_an_admin_resumes(world):
    ana = world.person("Ana", admin=True)
    await ana.say("/settings post 13:00")
    world.stage.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=7)
    for _ in range(9):
        assert await world.wait(days=1, minutes=61) == []
    assert "paused" in await ana.say("/settings")
    await ana.press("Post here")
    assert "Challenges for" in await world.wait()


@pytest.mark.parametrize(
    ("state", "can_post"),
    [
        ({"archived": True}, True),
        ({"locked": True}, False),
        ({"archived": True, "locked": True}, False),
    ],
)
async def test_a_thread_takes_the_post_unless_it_is_locked(world, state, can_post):
    ana, stage = world.person("Ana", admin=True), world.stage
    stage.member(ana, "family")
    await stage.env.settle()
    channel = stage.env.bot.get_channel(stage.channels["family"].id)
    thread = await channel.create_thread(name="puzzles", type=discord.ChannelType.public_thread)
    await thread.edit(**state)
    await stage.take_away_the_bots_powers("family")
    assert ("Settings saved" in await ana.say(f"/settings channel <#{thread.id}>")) == can_post


async def test_it_defers_before_uploading_a_picture(world):
    seen = await world.person("Ana").say("/potions")
    assert world.stage.deferred
    assert seen.public[0].file


async def test_a_command_that_comes_alone_does_not_wait_for_others(world, monkeypatch):
    monkeypatch.setattr("bot.platforms.discord.client._SECONDS_TO_GATHER", 3600)
    assert "What I can do" in await world.person("Ana").say("/help")
    assert not world.stage.deferred


async def test_a_failed_sync_does_not_keep_it_offline(world, caplog):
    world.stage.env.inject_error("PUT", "/applications/*/commands", status=400, code=50240)
    await world.restart()
    assert "turn Activities off" in caplog.text
    assert "Hello!" in await world.person("Ana").say("/start")


async def test_a_server_that_removed_it_while_it_was_away_is_noticed(world):
    await world.person("Ana", admin=True).say("/settings language fr")
    world.sql("INSERT INTO leagues (id) VALUES (9)")
    world.sql("INSERT INTO chats (key, league_id) VALUES ('discord:1', 9)")
    await world.restart()
    assert world.sql("SELECT key FROM chats WHERE removed_at") == [("discord:1",)]


async def test_check_reports_a_failed_sync(monkeypatch):
    bot = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None}
    about = {"id": "1", "name": "", "description": "", "icon": None, "owner": bot, "verify_key": ""}
    about |= {"bot_public": True, "bot_require_code_grant": False}

    async def answer(request):
        if request.method == "PUT":
            body, status = {"message": "Entry Point", "code": 50240}, 400
        else:
            body, status = (bot if "users" in request.path else about), 200
        return web.Response(
            body=json.dumps(body).encode(), status=status, content_type="application/json"
        )

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(app) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        with pytest.raises(SetUpError, match=r"Entry Point.*Activities off"):
            await Discord("a-token").check([])


async def test_outages_are_retried_and_a_rejected_token_is_not(terminal_world, monkeypatch, caplog):
    statuses, logins = [503, 503, 401], []

    async def log_in(request):
        logins.append(request.path)
        return web.json_response({"message": "No", "code": 0}, status=statuses.pop(0))

    app = web.Application()
    app.router.add_get("/api/v10/users/@me", log_in)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setattr(
        discord.http.Route, "BASE", f"http://127.0.0.1:{runner.addresses[0][1]}/api/v10"
    )

    await asyncio.wait_for(stay_connected(Discord("bad"), terminal_world.core.inbox), 30)
    await runner.cleanup()

    assert len(logins) == 3
    assert "Discord rejected DISCORD_TOKEN" in caplog.text


async def test_added_to_a_server_it_says_one_thing(world):
    stage = world.stage
    stage.member(world.person("Ana"), "family")
    await stage.env.settle()
    stage.env.bot.dispatch("guild_join", stage.env.bot.get_guild(stage.guilds["family"].id))
    await stage.env.settle()
    await stage.service.finish()
    (welcome,) = await world.wait()
    assert "daily post" in welcome.text


async def test_a_private_message_needs_no_privileged_intent_and_keeps_the_language(world):
    zoe = world.person("Zoé", PRIVATE, language="fr")
    await zoe.say("/defi compte")
    assert "Ton score : 12 points" in await zoe.say(SHORTEST)
    assert not world.stage.env.bot.intents.message_content


@pytest.mark.parametrize("noise", ["<:think:987654321987654321>", "<@123456789123456789>"])
async def test_a_private_message_is_read_as_it_is_shown(world, noise):
    seen = await world.person("Ana", PRIVATE).say(f"{noise} 963 25 5 4 3 3 1")

    assert "321 × 3 = 963" in seen


def received(world, **fields):
    """Build a private message with parts that the simulator's users cannot send."""
    bot = world.stage.env.bot
    empty = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
    empty |= {"content": "", "type": 0, "edited_timestamp": None}
    empty |= {"timestamp": "2027-03-10T12:00:00+00:00"}
    if forwarded := fields.pop("forwards", None):
        fields["message_snapshots"] = [{"message": empty | forwarded}]
        fields["message_reference"] = {"type": 1, "channel_id": "5", "message_id": "6"}
    account = world.person("Ana", PRIVATE).account
    author = {"id": str(account.id), "username": "Ana", "discriminator": "0", "avatar": None}
    channel = bot.get_partial_messageable(account.dm_channel.id)
    data = empty | {"id": "1", "author": author} | fields
    return discord.Message(state=bot._connection, channel=channel, data=data)


async def test_a_draw_forwarded_in_private_is_solved(world):
    message = received(world, forwards={"content": "**963** 25 5 4 3 3 1"})

    await world.stage.env.bot.on_message(message)

    assert "321 × 3 = 963" in await world.wait()


@pytest.mark.parametrize("is_forwarded", [False, True])
async def test_text_in_nested_components_is_read(world, is_forwarded):
    button = {"type": 2, "style": 1, "label": "Play 2", "custom_id": "x"}
    section = {"type": 9, "components": [{"type": 10, "content": "25 5 4"}], "accessory": button}
    box = {"type": 17, "components": [{"type": 10, "content": "963"}, section]}
    fields = {"components": [box], "flags": 1 << 15}

    message = received(world, **{"forwards": fields} if is_forwarded else fields)

    assert visible_text(message) == "963\n25 5 4"


async def test_six_choices_fit_in_one_message(world):
    ana = world.person("Ana", admin=True)
    set_dailies(world, "2027-03-09")
    for command in ("/daily potions", "/daily potions 2027-03-09"):
        await ana.say(command)
    for kind in ("classic", "train", "duel", "round 5m", "round 2d"):
        await ana.say(f"/potions {kind}")

    (question,) = await ana.say("/answer 1 2")

    assert [len(row["components"]) for row in question.raw.components] == [2, 2, 2]


def registered(world):
    (commands,) = (list(each.values()) for each in world.stage.env.backend.commands.values())
    return {each["name"]: each for each in commands if each["type"] == 1}


async def test_without_aliases_each_command_is_listed_once_under_a_localised_name(new_world):
    world = new_world("discord")
    world.stage.lists_aliases = False
    async with world:
        commands = registered(world)

        assert "defi" not in commands
        assert commands["daily"]["name_localizations"]["fr"] == "defi"
        assert commands["settings"]["name_localizations"]["fr"] == "reglages"


async def test_no_command_has_an_idle_box_and_settings_are_hidden_from_members(world):
    commands = registered(world)

    idle = {name for name, each in commands.items() if not each.get("options")}
    hidden = {name for name, each in commands.items() if each.get("default_member_permissions")}

    assert idle == {"start", "privacy", "confidentialite", "forget", "oublier"}
    assert hidden == {"settings", "reglages", "moderate"}


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("play hard", "play hard junior", "play hard easy"),
        ("round ju", "round junior", "round ju easy"),
        ("match easy", "match easy 2m", "match easy hard"),
        ("sheet", "sheet 2 large", "sheet 2m"),
        ("963 25 5 4 3 3 1", "why 963 25 5 4 3 3 1", "duel 963 25 5 4 3 3 1"),
    ],
)
async def test_autocomplete_suggests_what_may_come_next(world, typed, offered, not_offered):
    ana = world.stage.member(world.person("Ana"), "family")

    choices = await ana.autocomplete(world.stage.channels["family"], "compte", "text", typed)

    first, *others = [choice["value"] for choice in choices]
    assert (first, offered in others, not_offered in others) == (typed, True, False)


async def test_roles_channels_and_members_are_chosen_with_pickers(world):
    stage, ana, bob = world.stage, world.person("Ana", admin=True), world.person("Bob")
    await bob.say(f"/answer {SHORTEST}")
    admin, guild = stage.member(ana, "family"), stage.guilds["family"]
    role, channel = guild.create_role("Players"), guild.create_text_channel("games")
    picks = {"ping": role, "exclude": stage.member(bob, "family"), "channels": channel}

    for setting, pick in picks.items():
        (screen,) = await ana.say(f"/settings {setting}")
        await stage._replies(ana, admin.select(screen.raw, [pick]), "family")

    ((rules,),) = world.sql("SELECT house_rules FROM chats WHERE league_id NOTNULL")
    assert (json.loads(rules)["pings"], json.loads(rules)["channels"]) == (
        str(role.id),
        [str(channel.id)],
    )
    assert world.sql("SELECT excluded FROM members") == [(1,)]
