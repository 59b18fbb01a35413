"""Finding a league's member by what an admin typed."""

from collections.abc import Sequence

from bot.storage.members import Member
from bot.text.vocabulary import fold


def named(typed: str, everyone: Sequence[Member]) -> tuple[set[int], set[int]]:
    """Return the players with that very name, id or number, and those whose name holds it."""
    typed = fold(typed).lstrip("@")
    known = [(each.player, fold(each.name), each.account.partition(":")[2]) for each in everyone]
    exact = {
        player
        for player, name, id_ in known
        if typed == name or typed.strip("<@!>") == id_ or typed.endswith(f"#{player}")
    }
    return exact, {player for player, name, _ in known if typed in name}
