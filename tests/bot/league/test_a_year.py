"""A year of four chats on both platforms, checked against a recount that shares no code."""

import re
from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tests.support.puzzles import FAR, LONGER, SHORTEST, SIX_AWAY, TWO_AWAY, set_dailies
from tests.support.world import PRIVATE

FIRST, DAYS = date(2027, 1, 1), 365
POINTS = {SHORTEST: 12, LONGER: 10, TWO_AWAY: 7, SIX_AWAY: 5, FAR: 0}
CHATS = {
    "paris": ("discord", "Europe/Paris", time(2, 30)),
    "auckland": ("discord", "Pacific/Auckland", time(2, 30)),
    "lyon": ("telegram", "Europe/Paris", time(8)),
    "montreal": ("telegram", "America/Montreal", time(1, 30)),
}
# Two people are in two leagues whose midnights differ.
MEMBERS = {
    "Ana": ["paris"],
    "Bob": ["paris", "auckland"],
    "Cy": ["lyon", "montreal"],
    "Di": ["montreal"],
}


def local(chat, instant):
    return instant.astimezone(ZoneInfo(CHATS[chat][1]))


class Recount:
    def __init__(self):
        self.joined, self.attempts, self.counted = {}, Counter(), Counter()

    def answer(self, name, chat, instant, points):
        day = local(chat, instant).date()
        self.attempts[name, day] = max(self.attempts[name, day], points)
        if (chat, name) not in self.joined:
            self.joined[chat, name] = day
            self.counted[chat, name, day + timedelta(1)] = self.attempts[name, day + timedelta(1)]
        for league in MEMBERS[name]:
            if self.joined.get((league, name), date.max) <= day >= local(league, instant).date():
                self.counted[league, name, day] = self.attempts[name, day]

    def total(self, chat, name, today):
        return sum(
            p for (*key, day), p in self.counted.items() if key == [chat, name] and day <= today
        )

    def streaks(self, chat, name, today):
        days = [FIRST + timedelta(n) for n in range(-1, (today - FIRST).days + 1)]
        marks = "".join("x" if self.counted[chat, name, day] else " " for day in days)
        current = marks.removesuffix(" ").rpartition(" ")[2]
        return len(current), max(map(len, marks.split()))


async def test_a_year(new_world):
    chance, recount, posts = Random(2027), Recount(), Counter()
    world = new_world("discord", "telegram")
    world.clock.now = datetime.combine(FIRST, time(), UTC)
    async with world:
        stages = dict(zip(("discord", "telegram"), world.stages, strict=True))
        for ahead in range(-1, DAYS + 3):
            set_dailies(world, FIRST + timedelta(ahead))
        people = {n: stages[CHATS[chats[0]][0]].person(n, PRIVATE) for n, chats in MEMBERS.items()}
        for chat, (platform, zone, post_time) in CHATS.items():
            admin = stages[platform].person("Admin", chat, admin=True)
            await admin.say(f"/settings timezone {zone}")
            await admin.say(f"/settings post {post_time:%H:%M}")
        set_up = world.clock()

        while world.clock().date() < FIRST + timedelta(DAYS):
            # No gap is longer than the 16 hours between the latest post and its midnight.
            seen = await world.wait(minutes=chance.randrange(6 * 60, 15 * 60))
            for post in seen:
                now = local(post.where, world.clock())
                assert world.clock() >= datetime.combine(now, CHATS[post.where][2], now.tzinfo)
                assert f"Challenges for {now:%A} {now.day} {now:%B}" in post.text
                posts[post.where, now.date()] += 1
            if chance.random() < (0.04 if seen else 0.01):
                await world.restart()
            if chance.random() < 0.4:
                continue
            name, method = chance.choice(list(MEMBERS)), chance.choice(list(POINTS))
            chat = chance.choice(MEMBERS[name])
            await people[name].say("/daily compte", chat)
            await people[name].say(f"/answer {method}", chat)
            recount.answer(name, chat, world.clock(), POINTS[method])

        assert set(posts.values()) == {1}
        for chat in CHATS:
            first, today = local(chat, set_up).date(), local(chat, world.clock()).date()
            assert all(
                (chat, first + timedelta(n)) in posts for n in range(1, (today - first).days)
            )
        for name, chats in MEMBERS.items():
            for chat in chats:
                today = local(chat, world.clock()).date()
                table, stats = [
                    await people[name].say(text, chat) for text in ("/top all", "/stats")
                ]
                assert f"{name} · {recount.total(chat, name, today)} points" in table
                streaks = re.search(r"Streak: (\d+).*\n.*Best streak: (\d+)", stats.text).groups()
                assert tuple(map(int, streaks)) == recount.streaks(chat, name, today)
