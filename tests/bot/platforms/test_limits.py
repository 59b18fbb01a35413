"""Any reply is fitted to what its platform accepts."""

from dataclasses import replace
from random import Random

import pytest

from bot.chat.messages import Attachment, Button, Form, Picker, Reply
from bot.identity import Chat
from bot.platforms import limits
from bot.platforms.discord.markup import fit, view
from bot.platforms.limits import DISCORD, Limits
from bot.text.styles import Span, Style, bold, plain, unstyled
from tests.support.acceptance import assert_acceptable

PIECES = ("word ", "é", "🧪", "*_", "<b>&", "`", "@name ", "a.bc", " ", "1. ", "x" * 30)
STYLES = (Style.PLAIN, Style.BOLD, Style.CODE)


def random_reply(random):
    def text(*sizes):
        return "".join(random.choices(PIECES, k=random.choice(sizes)))

    def line():
        spans = range(random.randrange(4))
        return tuple(Span(text(1, 5, 5, 20, 60, 600), random.choice(STYLES)) for _ in spans)

    def button():
        label = random.choice(["", stem]) + text(0, 1, 3) + random.choice(["", stem])
        return Button(
            label,
            random.choice(
                [f"tap {random.randrange(20)}", "é" * 30 + f"{random.randrange(9999):04}"]
            ),
        )

    stem, width = text(2, 30), random.choice([1, 3, 12])
    rows = range(random.choice([0, 1, 5, 6, 30]))
    return Reply(
        [line() for _ in range(random.choice([0, 1, 3, 12]))],
        [[button() for _ in range(random.randint(0, width))] for _ in rows],
        random.choice([None, Attachment("card.png", b"\x89PNG")]),
        pings=random.choice([None, "9" * 20]),
        form=random.choice([None, Form(text(1, 30), text(1, 30), text(0, 50), "method 1", 9000)]),
    )


def test_random_replies_are_accepted_whole():
    for seed in range(80):
        assert_acceptable(random_reply(Random(seed)))


def small_reply(random):
    def text(most):
        return "".join(random.choices("abcdefgh é🧪", k=random.randint(0, most)))

    def row():
        sizes = range(random.choice([0, 1, 1, 2, 3, 4]))
        return [Button(random.choice(["OK", text(8)]), text(5) or text(1)) for _ in sizes]

    return Reply(
        [plain(text(12)) for _ in range(random.randint(0, 3))],
        [row() for _ in range(random.randint(0, 3))],
        form=random.choice([None] * 9 + [Form("Title", "Label", "", "go")]),
    )


def test_skipping_the_fitting_never_changes_the_result(monkeypatch):
    tight = Limits(
        20, rows=2, buttons_a_row=3, buttons=4, label=8, payload=6, payloads_must_differ=True
    )
    random = Random(1)
    replies = [small_reply(random) for _ in range(5000)]

    def measure(line):
        return limits.length(unstyled([line]))

    skipped = [each for each in replies if limits._fits_as_it_is(each, tight, measure)]
    monkeypatch.setattr(limits, "_fits_as_it_is", lambda *_: False)

    assert sum(bool(each.buttons) for each in skipped) > 100
    for reply in skipped:
        assert limits.fit(reply, tight, measure) == [reply]


def numbered(count):
    return [[Button(f"Choice {n}", f"choose {n}")] for n in range(count)]


def test_a_reply_that_fits_is_left_as_it_is():
    reply = Reply([bold("Title"), (), plain("Text")], numbered(5))

    assert fit(reply) == [reply]


@pytest.mark.parametrize(
    ("count", "widths"), [(6, [[2, 2, 2]]), (25, [[5] * 5]), (27, [[5] * 5, [1, 1]])]
)
def test_rows_are_repacked_before_another_message_is_used(count, widths):
    messages = fit(Reply([plain("Which?")], numbered(count)))

    assert [[len(row) for row in each.buttons] for each in messages] == widths


def test_labels_that_differ_late_keep_their_ends():
    row = [Button("x" * 90 + end, end) for end in ("Monday", "Friday")]

    (message,) = fit(Reply([plain("Which?")], [row]))

    assert [each.label[-6:] for each in message.buttons[0]] == ["Monday", "Friday"]


def test_a_long_line_is_cut_between_words_and_keeps_its_style():
    messages = fit(Reply([bold("seven " * 500)]))

    assert [set(unstyled(each.lines).split()) for each in messages] == [{"seven"}] * 2
    assert {span.style for each in messages for span in each.lines[0]} == {Style.BOLD}


def test_a_payload_that_cannot_be_sent_costs_its_button_alone_and_fails_the_check():
    reply = Reply([plain("Which?")], [[Button("Long", "x" * 101), Button("Short", "y")]])

    assert fit(reply)[0].buttons == [[Button("Short", "y")]]
    with pytest.raises(AssertionError):
        assert_acceptable(reply)


async def test_an_oversized_post_and_its_edit_arrive_whole(online_world):
    stage = online_world.stage
    await online_world.person("Ana").say("/start")
    if stage.service.name == "discord":
        address, channel = stage.guilds["family"].id, str(stage.channels["family"].id)
    else:
        address, channel = stage.chats["family"], ""
    chat = Chat(stage.service.name, str(address))
    reply = Reply([plain("z" * 5000)], numbered(110))
    short = await stage.service.post(chat, channel, Reply([plain("Soon")]))
    await online_world.wait()

    for each in (replace(reply, edits=short), reply):
        online_world.clock.advance(minutes=2)
        await stage.service.post(chat, channel, each)
        seen = await online_world.wait()
        assert seen.text.count("z") == 5000
        assert seen.labels == [row[0].label for row in reply.buttons]


async def test_discord_keeps_a_row_for_a_picker():
    rows = [[Button(str(number), f"page {number}")] for number in range(DISCORD.rows)]

    (message,) = fit(Reply([plain("Who?")], rows, picker=Picker("member", "Pick", "/stats")))

    shown = [
        each["custom_id"] for row in view(message).to_components() for each in row["components"]
    ]
    assert shown == [*(button.sends for (button,) in rows), "/stats"]
