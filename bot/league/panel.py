"""The screens of /settings, and saving a change. Their buttons send what can be typed."""

from collections.abc import Callable

from bot.chat.buttons import in_rows
from bot.chat.languages import LANGUAGES
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, Line
from bot.core.context import Context
from bot.league.calendar import DAY, end_of
from bot.storage import chats, circles, leagues
from bot.storage.chats import ChatRecord


async def save(context: Context, change: Callable[[ChatRecord], None]) -> None:
    await store(context, change)
    await show(context, saved=True)


async def store(context: Context, change: Callable[[ChatRecord], None]) -> None:
    async with context.services.db.writing() as db:
        record = await chats.ensure(db, context.request.chat)
        before = record.timezone
        change(record)
        if record.league_id and record.timezone and record.timezone != before:
            yesterday = context.today - DAY
            midnight = end_of(yesterday, context.zone)
            await leagues.move_time_zone(
                db, record.league_id, record.timezone, yesterday, midnight, context.sent_at
            )
        await chats.save_settings(db, record, context.services.now())
        context.chat = await chats.find(db, context.request.chat)


async def offer(context: Context, setting: str, choices: list[tuple[str, str]]) -> None:
    buttons = [Button(label, f"/settings {setting} {value}") for label, value in choices]
    back = Button(context.say.text("button-back"), "/settings")
    lines = context.say.lines("settings-choose", setting=setting)
    await send(context, lines, [*in_rows(buttons, 3), [back]])


async def show(context: Context, *, saved: bool = False) -> None:
    say, record = context.say, context.chat
    lines = say.lines(
        "settings-panel",
        state="saved" if saved else "shown",
        language=LANGUAGES[record.language].name
        if record.language
        else say.text("settings-language-auto"),
        timezone=context.zone.key,
        now=f"{context.sent_at.astimezone(context.zone):%H:%M}",
    )
    elsewhere = record.post_channel not in (None, context.request.channel)
    paused = record.post_time and not record.post_due_at
    if record.post_time is None:
        lines.append(say("settings-post-off"))
    else:
        where = "elsewhere" if elsewhere else "here"
        lines.append(say("settings-post-on", time=f"{record.post_time:%H:%M}", where=where))
    lines += [
        say("settings-default", options=context.router.describe(say, game, words))
        for game, words in record.defaults.items()
        if words
    ]
    if (linked := len(await circles.chats_of(context.db, record.league_id))) > 1:
        lines.append(say("settings-linked", count=linked - 1))
    if await leagues.has_closed(context.db, record.league_id, context.today):
        lines += [BLANK, say("daily-closed-here")]
    if record.post_channel is not None:
        if not await context.exchange.can_post(record.post_channel):
            lines += [BLANK, *say.lines("settings-cannot-post")]
        elif paused:
            lines += [BLANK, say("settings-post-paused")]
    names = ["language", "timezone", "post"]
    names += ["channel"] if elsewhere or paused else []
    names += ["void", "restore", "export", "more"] if context.in_group else ["dailies"]
    buttons = [Button(say.text("settings-button", setting=n), f"/settings {n}") for n in names]
    await send(context, lines, in_rows(buttons, 2))


async def send(context: Context, lines: list[Line], buttons: Rows) -> None:
    if context.request.user is None:
        lines += [BLANK, *context.say.lines("settings-anonymous")]
    await context.send(Reply(lines, buttons, privacy=Privacy.DISCREET, replaces=True))
