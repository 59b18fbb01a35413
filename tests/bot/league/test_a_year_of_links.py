"""A year of links, unlinks and merges near midnight, against a recount that shares no code."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from tests.support.puzzles import FAR, LONGER, SHORTEST, SIX_AWAY, TWO_AWAY, set_dailies
from tests.support.world import PRIVATE

FIRST, DAYS = date(2027, 1, 1), 365
POINTS = {SHORTEST: 12, LONGER: 10, TWO_AWAY: 7, SIX_AWAY: 5, FAR: 0}
ZONES = {"paris": "Europe/Paris", "auckland": "Pacific/Auckland", "montreal": "America/Montreal"}
ACCOUNTS = {"Ana": ["paris"], "Bob": ["paris", "auckland"], "Cy": ["montreal"], "Di": ["auckland"]}


@dataclass(eq=False)
class League:
    zone: str
    joined: dict = field(default_factory=dict)  # by player
    counted: dict = field(default_factory=dict)  # by player and day: points, and if they may change

    def today(self, now):
        return now.astimezone(ZoneInfo(self.zone)).date()


@dataclass
class Attempt:
    order: int
    points: int = 0
    is_over: bool = False


class Recount:
    def __init__(self):
        self.ids = count()
        self.league = {chat: League(zone) for chat, zone in ZONES.items()}
        self.player = {account: next(self.ids) for account in ACCOUNTS}
        self.attempts, self.barred, self.haunts = {}, set(), set()

    def accounts(self, player):
        return [account for account, owner in self.player.items() if owner == player]

    def answer(self, account, chat, now, points):
        player, league = self.player[account], self.league[chat]
        day = league.today(now)
        if (player, day) not in self.attempts:
            if any((each, day) in self.barred for each in self.accounts(player)):
                return
            self.attempts[player, day] = Attempt(next(self.ids))
        attempt, days = self.attempts[player, day], [day]
        if not attempt.is_over:
            attempt.points, attempt.is_over = max(attempt.points, points), points == 12
        self.haunts.add((chat, account))
        if league.joined.get(player, date.max) > day:
            league.joined[player] = day
            days += [later for owner, later in self.attempts if owner == player and later > day]
        for each in set(self.league.values()):
            for when in days:
                is_open = each.joined.get(player, date.max) <= when >= each.today(now)
                if is_open and each.counted.get((player, when), (0, True))[1]:
                    each.counted[player, when] = self.attempts[player, when].points, True

    def link_chats(self, host, guest):
        kept, merged = self.league[host], self.league[guest]
        kept.joined, kept.counted = merged.joined | kept.joined, merged.counted | kept.counted
        self.league[guest] = kept

    def unlink_chat(self, chat):
        self.league[chat] = deepcopy(self.league[chat])
        self.drop_strangers()

    def link_accounts(self, first, second):
        kept, other = self.player[first], self.player[second]
        for day in [day for player, day in self.attempts if player == other]:
            both = [
                (self.attempts.pop((p, day)), p) for p in (kept, other) if (p, day) in self.attempts
            ]
            (attempt, _), *later = sorted(both, key=lambda each: each[0].order)
            attempt.is_over |= bool(later)
            self.attempts[kept, day] = attempt
            for league in set(self.league.values()):
                for _, loser in later:
                    lost = league.counted.pop((loser, day), None)
                    if lost and (kept + other - loser, day) not in league.counted:
                        league.counted[kept, day] = lost[0], False
        for league in set(self.league.values()):
            for player, day in [key for key in league.counted if key[0] == other]:
                league.counted.setdefault((kept, day), league.counted.pop((player, day)))
            if other in league.joined:
                league.joined.setdefault(kept, league.joined.pop(other))
        self.player = {a: kept if p == other else p for a, p in self.player.items()}

    def unlink_account(self, account):
        self.barred |= {(account, day) for p, day in self.attempts if p == self.player[account]}
        self.player[account] = next(self.ids)
        self.haunts = {each for each in self.haunts if each[1] != account}
        self.drop_strangers()

    def drop_strangers(self):
        for league in set(self.league.values()):
            known = {self.player[a] for chat, a in self.haunts if self.league[chat] is league}
            league.joined = {p: day for p, day in league.joined.items() if p in known}

    def table(self, chat, now):
        league, totals = self.league[chat], Counter()
        for (player, day), (points, _) in league.counted.items():
            totals[player] += points * (day <= league.today(now))
        return sorted(filter(None, totals.values()))


async def follow(issuer, receiver, command, here, there):
    line = re.search(rf"{command} \w{{4}}-\w{{4}}", (await issuer.say(command, here)).text)[0]
    await receiver.say(line, there)
    await receiver.press("Yes")


async def change_a_link(chance, people, recount):
    """Return which kind of change it was."""
    if chance.random() < 0.5:
        one, other = chance.sample(list(ACCOUNTS), 2)
        if len(recount.accounts(recount.player[other])) > 1:
            await people[other].say("/link off")
            await people[other].press("Unlink")
            recount.unlink_account(other)
            return "unlink an account"
        await follow(people[one], people[other], "/link", PRIVATE, PRIVATE)
        recount.link_accounts(one, other)
        return "link accounts"
    (host, guest), admin = chance.sample(list(ZONES), 2), people["Admin"]
    if list(recount.league.values()).count(recount.league[guest]) > 1:
        await admin.say("/settings link off", guest)
        await admin.press("Leave")
        recount.unlink_chat(guest)
        return "unlink a chat"
    await follow(admin, admin, "/settings link", host, guest)
    recount.link_chats(host, guest)
    return "link chats"


async def test_a_year_of_links(terminal_world):
    world, chance, recount, changes = terminal_world, Random(17), Recount(), Counter()
    world.clock.now = datetime.combine(FIRST, time(), UTC)
    people = {name: world.person(name, PRIVATE) for name in [*ACCOUNTS, "Admin"]}
    for chat, zone in ZONES.items():
        await people["Admin"].say(f"/settings timezone {zone}", chat)

    for ahead in range(1, DAYS, 7):
        # Each burst of play straddles some chat's midnight.
        day, zone = FIRST + timedelta(ahead), ZoneInfo(chance.choice(list(ZONES.values())))
        world.clock.now = datetime.combine(day, time(23, 50), zone).astimezone(UTC)
        for near in range(-1, 3):
            set_dailies(world, day + timedelta(near))
        for _ in range(8):
            world.clock.advance(minutes=2.5)
            if chance.random() < 0.2:
                changes[await change_a_link(chance, people, recount)] += 1
            name, method = chance.choice(list(ACCOUNTS)), chance.choice(list(POINTS))
            chat = chance.choice(ACCOUNTS[name])
            await people[name].say("/daily compte", chat)
            await people[name].say(f"/answer {method}", chat)
            recount.answer(name, chat, world.clock(), POINTS[method])
        for chat in ZONES:
            shown = re.findall(r"· (\d+) point", (await people["Admin"].say("/top all", chat)).text)
            assert sorted(map(int, shown)) == recount.table(chat, world.clock()), (day, chat)

    assert len(changes) == 4
    assert min(changes.values()) >= 10
