"""A loopback stand-in for Discord's gateway and interaction routes, for the real process.

It only carries messages. Discord's rules are simcord's job, inside the tests' own process.
"""

import asyncio
import itertools
import json
import sys
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.bot_api import TOKEN
from tests.support.process import running

APP = "4242"
BOT = {"id": APP, "username": "puzzles", "discriminator": "0", "avatar": None, "bot": True}
_HELLO, _HEARTBEAT, _ACKNOWLEDGE, _IDENTIFY = 10, 1, 11, 2
_COMMAND, _PRESS, _STRING = 2, 3, 3
_RESPONSES_WITH_A_MESSAGE = 4, 7  # a new one, and an edited one
_EPHEMERAL = 64


@dataclass
class Interaction:
    user: int
    sent_at: float = field(default_factory=time.monotonic)
    first_response_after: float | None = None
    text: str = ""
    buttons: list = field(default_factory=list)  # what they send
    flags: int = 0


class Gateway:
    def __init__(self):
        self.interactions, self.guilds = {}, []
        self.on_reply = lambda interaction: None
        self._ids, self._sequence = itertools.count(10**17), itertools.count(1)
        self._socket = asyncio.get_running_loop().create_future()

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_get("/", self._connect)
        app.router.add_get("/api/{route:.*}", self._describe)
        app.router.add_put("/api/applications/{app}/commands", self._register)
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._respond)
        app.router.add_route("*", "/api/webhooks/{app}/{token}{rest:.*}", self._follow_up)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def serving(self, folder, **settings):
        """`puzzlebot run`, with discord.py pointed here before anything connects."""
        program = (
            "import discord, yarl, bot.cli;"
            f"discord.http.Route.BASE = 'http://{self._address}/api';"
            f"discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL('ws://{self._address}/');"
            "bot.cli.main()"
        )
        tokens = {"DISCORD_TOKEN": TOKEN.replace(":", "."), "TELEGRAM_TOKEN": ""}
        return running((sys.executable, "-c", program), folder, **tokens, **settings)

    async def type(self, user, guild, text):
        name, _, rest = text[1:].partition(" ")
        options = [{"name": "text", "type": _STRING, "value": rest}] if rest else []
        data = {"id": "1", "name": name, "type": 1, "options": options}
        return await self._interact(user, guild, type=_COMMAND, data=data)

    async def press(self, user, guild, on, sends):
        data = {"custom_id": sends, "component_type": 2}
        return await self._interact(user, guild, type=_PRESS, data=data, message=_message(on))

    async def start_a_session(self):
        """Send READY, as Discord does at first and whenever a session cannot be resumed."""
        guilds = [{"id": str(each), "unavailable": True} for each in self.guilds]
        ready = {"user": BOT, "guilds": guilds, "session_id": "1", "shard": [0, 1]}
        await self._dispatch("READY", ready | {"resume_gateway_url": f"ws://{self._address}/"})

    async def _interact(self, user, guild, **event):
        token = str(next(self._ids))
        interaction = self.interactions[token] = Interaction(user)
        person = {**BOT, "id": str(user), "username": f"Player {user}", "bot": False}
        event |= {"id": token, "token": token, "application_id": APP, "version": 1}
        event |= {"locale": "en-US", "attachment_size_limit": 10 * 2**20}
        event |= {"authorizing_integration_owners": {"0": str(guild or 0)}}
        if guild:
            member = {"user": person, "roles": [], "flags": 0, "permissions": "0"}
            channel = {"id": str(guild), "type": 0, "name": "puzzles", "position": 0}
            event |= {"guild_id": str(guild), "member": member, "channel": channel, "context": 0}
        else:
            event |= {"user": person, "channel": {"id": str(user), "type": 1}, "context": 1}
        await self._dispatch("INTERACTION_CREATE", event)
        return interaction

    async def _dispatch(self, name, event):
        socket = await self._socket
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": event})

    async def _connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if frame.json()["op"] == _HEARTBEAT:
                await socket.send_json({"op": _ACKNOWLEDGE})
            elif frame.json()["op"] == _IDENTIFY:
                self._socket.set_result(socket)
                await self.start_a_session()
        return socket

    async def _describe(self, request):
        if request.match_info["route"] == "gateway/bot":
            limits = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://{self._address}/"
            return _json({"url": url, "shards": 1, "session_start_limit": limits})
        if request.match_info["route"] == "users/@me/guilds":
            return _json([{"id": str(each), "name": "Server"} for each in self.guilds])
        app = {"name": "Puzzles", "description": "", "icon": None, "verify_key": "", "owner": BOT}
        return _json({**BOT, **app, "bot_public": True, "bot_require_code_grant": False})

    async def _register(self, _):
        return _json([])

    async def _respond(self, request):
        token = request.match_info["token"]
        interaction, body = self.interactions[token], await _payload(request)
        interaction.first_response_after = time.monotonic() - interaction.sent_at
        self._show(interaction, body.get("data") or {})
        if "with_response" not in request.query:
            return web.Response(status=204)
        resource = {"type": body["type"]}
        if body["type"] in _RESPONSES_WITH_A_MESSAGE:
            rows = body["data"].get("components", [])
            resource["message"] = _message(interaction) | {"components": rows}
        return _json({"interaction": {"id": token, "type": _COMMAND}, "resource": resource})

    async def _follow_up(self, request):
        if request.method == "DELETE":
            return web.Response(status=204)
        interaction = self.interactions[request.match_info["token"]]
        self._show(interaction, await _payload(request))
        return _json(_message(interaction))

    def _show(self, interaction, message):
        interaction.flags |= (message.get("flags") or 0) & _EPHEMERAL
        if message.get("content") not in (None, "", "…"):
            rows = message.get("components") or ()
            interaction.buttons = [each["custom_id"] for row in rows for each in row["components"]]
            interaction.text = message["content"]
            self.on_reply(interaction)


def _message(interaction):
    lists = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
    return lists | {
        "id": "1",
        "channel_id": str(interaction.user),
        "type": 20,
        "author": BOT,
        "content": interaction.text,
        "flags": interaction.flags,
        "edited_timestamp": None,
    }


async def _payload(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


def _json(value):
    # discord.py takes a body for JSON only if its type names no charset.
    return web.Response(body=json.dumps(value).encode(), content_type="application/json")
