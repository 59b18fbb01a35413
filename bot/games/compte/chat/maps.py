"""/compte map: which targets some tiles reach, and with how few of them."""

import asyncio
from itertools import groupby
from typing import Annotated

from pydantic import Field

from bot.chat.context import Context
from bot.chat.messages import Attachment, Privacy, Reply
from bot.games.compte import pictures, solving
from bot.games.compte.chat import options
from bot.games.compte.chat.queries import AboutTiles, Query
from bot.games.compte.chat.solver import privacy
from bot.games.compte.chat.typed_draws import read_tiles
from bot.games.compte.text.lines import rules_lines
from bot.text.styles import Line, code
from bot.text.translator import Translator
from solvers.compte import GAME_24
from solvers.compte.presets import PRESETS
from solvers.compte.reachable_targets import Reach
from solvers.compte.rules import TARGETS

_SMALL_TARGETS = range(1, 101)
_RANGES_LISTED = 30


async def typed(context: Context, text: str) -> None:
    asked = options.read(text)
    asked.require_only_rules()
    chosen = asked.options()
    query = Query(read_tiles(asked.rest), chosen.rules_in_force)
    has_own_range = chosen.preset in ("tv", "junior")
    await _send_map(
        context, query, PRESETS[chosen.preset].targets if has_own_range else _SMALL_TARGETS
    )


async def pressed(context: Context, query: AboutTiles) -> None:
    is_small = query.rules.scored or query.rules == GAME_24
    await _send_map(context, query, _SMALL_TARGETS if is_small else TARGETS)


async def pressed_small(
    context: Context, first: Annotated[int, Field(ge=1, le=100)], query: AboutTiles
) -> None:
    await _send_map(context, query, range(first, _SMALL_TARGETS.stop))


async def _send_map(context: Context, query: Query, targets: range) -> None:
    say, (tiles, rules) = context.say, query
    context.expect(Privacy.AS_ASKED, saves_nothing=True)
    reach, is_private = await solving.reach(context.actor, tiles, rules, targets)
    picture = await asyncio.to_thread(pictures.target_map, say, tiles, reach)
    lines = [code(str(Query(tiles))), *rules_lines(say, rules), *_summary(say, reach)]
    attachment = Attachment("map.png", picture)
    await context.send(Reply(lines, attachment=attachment, privacy=privacy(is_private)))


def _summary(say: Translator, reach: Reach) -> list[Line]:
    key, targets = "compte-map-count" if reach.complete else "compte-map-partial", reach.targets
    lines = [say(key, count=len(reach), total=len(targets), first=targets[0], last=targets[-1])]
    for tiles, count in reach.counts().items():
        lines.append(say("compte-map-needing", tiles=tiles, count=count))
    missed = [target for target in targets if target not in reach]
    if reach.complete and reach and missed:
        if len(missed) <= len(reach):
            lines.append(say("compte-map-missed", count=len(missed), targets=_ranges(missed)))
        else:
            lines.append(say("compte-map-reached", targets=_ranges(list(reach))))
    return lines


def _ranges(numbers: list[int]) -> str:
    """Return runs such as `101–104, 107`, cut short if there are many."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), key=lambda item: item[1] - item[0])
    ]
    shown = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(shown[:_RANGES_LISTED]) + ("…" if len(shown) > _RANGES_LISTED else "")
