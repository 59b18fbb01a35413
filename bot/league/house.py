"""The settings that a first set-up does not need: the dailies, and who may play where."""

import re
from dataclasses import replace
from typing import Any

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button
from bot.core.context import Context
from bot.league import challenges, panel
from bot.league.challenges import NAMES, Offers
from bot.league.moderation import require_league
from bot.play import manners
from bot.storage import linked_chats
from bot.storage.chats import ChatRecord
from bot.text.styles import shortened
from bot.text.vocabulary import Vocabulary, fold

_VALUES = Vocabulary("values")
_ROLES_OFFERED = 11


async def show(context: Context, value: str = "") -> None:
    require_league(context)
    say, rules, roles = context.say, context.chat.house_rules, context.exchange.roles()
    if value:
        raise UserError("error-takes-nothing", typed=shortened(value), meant="/settings more")
    lines = say.lines(
        "house-panel",
        channels=len(rules.channels),
        contests="admins" if rules.only_admins_start else "everyone",
        practice="private" if manners.practice_is_quiet(context) else "public",
    )
    if rules.pings:
        lines += say.lines("house-ping", role=shortened(roles.get(rules.pings, rules.pings)))
    names = ["channels", "contests", "practice", *["ping"] * bool(roles or rules.pings), "link"]
    last = [Button(say.text("button-back"), "/settings")]
    if len(await linked_chats.chats_of(context.db, context.chat.league_id)) > 1:
        last.insert(0, Button(say.text("button-circle-leave"), "/settings link off"))
    await panel.send(context, lines, [*panel.buttons_for(context, names), last])


async def dailies(offers: Offers, context: Context, value: str) -> None:
    """Each button carries the whole choice that it leads to."""
    say, rest, wanted = context.say, value.replace(",", " "), set()
    while rest.strip():
        name, after = NAMES.take(rest)
        if name is None:
            raise UserError(
                "house-unknown-daily", typed=shortened(rest.split()[0]), choices=say.listing(offers)
            )
        wanted.add(name)
        rest = after

    def change(record: ChatRecord) -> None:
        record.dailies = " ".join(name for name in offers if name in wanted)

    if wanted:
        await panel.store(context, change)
    picked = await challenges.of_chat(context.db, offers, context.chat)
    buttons = []
    for name, offer in offers.items():
        toggled = [each for each in offers if (each in picked) != (each == name)]
        label = f"✓ {offer.title(say)}" if name in picked else offer.title(say)
        buttons.append(Button(label, " ".join(["/settings dailies", *toggled])))
    titles = say.listing(offer.title(say) for offer in picked.values())
    lines = say.lines("house-dailies", state="saved" if wanted else "shown", titles=titles)
    await panel.send(
        context, lines, [*in_rows(buttons, 2), [Button(say.text("button-back"), "/settings")]]
    )


async def channels(context: Context, value: str) -> None:
    """`here` adds this one, and `off` takes it away. Those that are named replace them all."""
    require_league(context)
    here, now, word = (
        context.request.channel,
        context.chat.house_rules.channels,
        _VALUES.meaning(value),
    )
    if re.fullmatch(r"(?:<#[0-9]{1,20}>[ ,]*)+", value):
        chosen = re.findall("[0-9]+", value)
    elif word in ("here", "off", "everyone"):
        chosen = [each for each in now if each != here and word != "everyone"] + [here] * (
            word == "here"
        )
    else:
        await _choose(context, "channels", value, ["off" if here in now else "here", "all"])
        return
    await _save(context, channels=chosen)


async def contests(context: Context, value: str) -> None:
    require_league(context)
    if (word := _VALUES.meaning(value)) in ("admins", "everyone"):
        await _save(context, only_admins_start=word == "admins")
    else:
        await _choose(context, "contests", value, ["everyone", "admins"])


async def practice(context: Context, value: str) -> None:
    require_league(context)
    if (word := _VALUES.meaning(value)) in ("public", "private"):
        await _save(context, quiet_practice=word == "private")
    else:
        await _choose(context, "practice", value, ["public", "private"])


async def ping(context: Context, value: str) -> None:
    require_league(context)
    roles, typed = context.exchange.roles(), fold(value).strip("<@&>")
    role = next((id_ for id_, name in roles.items() if typed in (id_, fold(name))), None)
    if role or _VALUES.meaning(value) == "off":
        await _save(context, pings=role)
    elif value or not roles:
        raise UserError("house-unknown-role" if roles else "house-no-roles", typed=shortened(value))
    else:
        choices = [(shortened(name, 20), id_) for id_, name in roles.items()][:_ROLES_OFFERED]
        await panel.offer(
            context, "ping", [*choices, (context.say.text("house-choice", choice="nobody"), "off")]
        )


async def _choose(context: Context, setting: str, typed: str, choices: list[str]) -> None:
    if typed:
        error = UserError(
            "house-unknown-value", typed=shortened(typed), setting=setting, example=choices[0]
        )
        raise error.offering("button-choose", f"/settings {setting}")
    await panel.offer(
        context,
        setting,
        [(context.say.text("house-choice", choice=each), each) for each in choices],
    )


async def _save(context: Context, **changes: Any) -> None:  # noqa: ANN401
    def change(record: ChatRecord) -> None:
        record.house_rules = replace(record.house_rules, **changes)

    await panel.store(context, change)
    await show(context)
