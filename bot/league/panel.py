"""The screens of /settings, and saving a change. Their buttons send what can be typed."""

from collections.abc import Callable

from bot.chat.buttons import in_rows, numbered_if_alike
from bot.chat.languages import LANGUAGES, language_of
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, Line, shortened
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.league.calendar import DAY, end_of
from bot.storage import chats, circles, leagues, mail
from bot.storage.chats import ChatRecord
from bot.storage.database import Session
from bot.storage.mail import Mail


async def save(context: Context, change: Callable[[ChatRecord], None]) -> None:
    await store(context, change)
    await show(context, saved=True)


async def store(context: Context, change: Callable[[ChatRecord], None]) -> None:
    async with context.saving() as db:
        record = await chats.ensure(db, context.request.chat)
        before, dailies = record.timezone, record.dailies
        change(record)
        if record.league_id and record.timezone and record.timezone != before:
            yesterday = context.today - DAY
            midnight = end_of(yesterday, context.zone)
            await leagues.move_time_zone(
                db, record.league_id, record.timezone, yesterday, midnight, context.sent_at
            )
            await _tell_linked_chats(context, db, record, "circle-new-timezone")
        if record.dailies != dailies:
            await _tell_linked_chats(context, db, record, "circle-new-dailies")
        await chats.save_settings(db, record, context.services.now())
        context.chat = await chats.find(db, context.request.chat)


async def _tell_linked_chats(context: Context, db: Session, record: ChatRecord, key: str) -> None:
    now, user = context.services.now(), context.request.user
    for chat, channel, language in await circles.listeners(db, record.league_id, record.chat):
        say = Translator(language_of(language) or context.services.default_language)
        lines = say.lines(
            key,
            name=shortened(user.name) if user else say.text("circle-an-admin"),
            timezone=record.timezone or "",
            titles=say.listing(
                say.text(f"{each}-title") for each in (record.dailies or "").split()
            ),
        )
        await mail.leave(
            db, Mail(None, lines, [], context.known_player or None, chat, channel), now, now
        )


def picker(setting: str, choices: list[tuple[str, str]]) -> Rows:
    buttons = [Button(label, f"/settings {setting} {value}") for label, value in choices]
    return in_rows(numbered_if_alike(buttons), 3)


async def offer(context: Context, setting: str, choices: list[tuple[str, str]]) -> None:
    back = Button(context.say.text("button-back"), "/settings")
    lines = context.say.lines("settings-choose", setting=setting)
    await send(context, lines, [*picker(setting, choices), [back]])


def buttons_for(context: Context, names: list[str]) -> Rows:
    say = context.say
    return in_rows(
        [Button(say.text("settings-button", setting=n), f"/settings {n}") for n in names], 2
    )


async def show(context: Context, *, saved: bool = False, zones: Rows = ()) -> None:
    """With `zones`, it goes on to ask for the time zone."""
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
    if zones:
        lines += [BLANK, *say.lines("settings-choose", setting="timezone")]
        await send(context, lines, [*zones, [Button(say.text("button-back"), "/settings")]])
        return
    names = ["language", "timezone", "post"]
    names += ["channel"] if elsewhere or paused else []
    names += ["dailies", "players", "more"] if context.in_group else ["dailies"]
    await send(context, lines, buttons_for(context, names))


async def send(context: Context, lines: list[Line], buttons: Rows) -> None:
    if context.request.user is None:
        lines += [BLANK, *context.say.lines("settings-anonymous")]
    await context.send(Reply(lines, buttons, privacy=Privacy.DISCREET, replaces=True))
