"""What simcord lacks: a user's own install, used where the bot is not a member.

Such a place is one of the simulator's servers, whose interactions are rewritten as Discord's are.
"""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import discord
from simcord import interactions

OTHER_SERVER, GROUP_DM = "a server without the bot", "a group DM"
OTHER_SERVERS_ID = "987654321987654321"


@contextmanager
def simulated(stage):
    payload_of, info_of = interactions.base_payload, discord.Client.application_info
    installers, tokens = {}, set()

    def payload(backend, **about):
        record, sent = payload_of(backend, **about)
        place = next((n for n, each in stage.guilds.items() if each.id == about["guild_id"]), None)
        if place in (OTHER_SERVER, GROUP_DM):
            if about["type"] == discord.InteractionType.application_command.value:
                (commands,) = backend.commands.values()
                (used,) = (each for each in commands.values() if each["id"] == about["data"]["id"])
                assert 1 in used["integration_types"]
                assert (2 if place == GROUP_DM else 0) in used["contexts"]
                installers[place] = about["user_id"]
            _rewrite(sent, place, installers[place])
            tokens.add(record.token)
        return record, sent

    async def application_info(client):
        info = await info_of(client)
        info._integration_types_config = {"0": {}} | ({"1": {}} if stage.user_install else {})
        return info

    with (
        patch.object(interactions, "base_payload", payload),
        patch.object(discord.Client, "application_info", application_info),
    ):
        yield
    posts = (each.path for each in stage.env.http_requests if each.method == "POST")
    followups = Counter(path.rpartition("/")[2] for path in posts)
    assert all(followups[token] <= 5 for token in tokens)


def _rewrite(sent, place, installer):
    sent["authorizing_integration_owners"] = {"1": str(installer)}
    if place == OTHER_SERVER:
        sent["guild_id"] = sent["channel"]["guild_id"] = OTHER_SERVERS_ID
        return
    del sent["guild_id"], sent["guild_locale"]
    sent["user"], sent["context"] = sent.pop("member")["user"], 2
    sent["channel"] = {"id": sent["channel_id"], "type": 3, "owner_id": str(installer)}
