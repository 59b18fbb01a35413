"""/compte map: which targets some tiles reach, and with how few of them."""

import asyncio
from functools import partial
from itertools import groupby

from bot.chat.messages import Attachment, Reply
from bot.chat.text import Line, code
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.games.compte import options, pictures
from bot.games.compte.lines import rules_lines
from bot.games.compte.puzzle import may_take_long
from bot.games.compte.queries import AboutTiles, Query
from bot.games.compte.solver import clearance
from bot.games.compte.typed_draws import read_tiles
from bot.play.referee import Referee
from solvers.compte import GAME_24
from solvers.compte.reachable_targets import Reach, reachable_among
from solvers.compte.rules import TARGETS

_SMALL_TARGETS = range(1, 101)
_RANGES_LISTED = 30


async def typed(referee: Referee, context: Context, text: str) -> None:
    asked = options.read(text)
    asked.require_only_rules()
    chosen = asked.options()
    query = Query(read_tiles(asked.rest), chosen.rules_in_force)
    await _draw(referee, context, query, TARGETS if chosen.preset == "tv" else _SMALL_TARGETS)


async def pressed(referee: Referee, context: Context, query: AboutTiles) -> None:
    is_small = query.rules.scored or query.rules == GAME_24
    await _draw(referee, context, query, _SMALL_TARGETS if is_small else TARGETS)


async def _draw(referee: Referee, context: Context, query: Query, targets: range) -> None:
    say, (tiles, rules) = context.say, query
    privacy = await clearance(referee, context, tiles, None, rules)
    job = partial(reachable_among, targets, tiles, context.services.workers.time_cap, rules=rules)
    reach = await context.compute(job, privacy, long=may_take_long(len(tiles)), saves_nothing=True)
    picture = await asyncio.to_thread(pictures.target_map, say, tiles, reach)
    lines = [code(str(Query(tiles))), *rules_lines(say, rules), *_summary(say, reach)]
    await context.send(Reply(lines, attachment=Attachment("map.png", picture), privacy=privacy))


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
    """`101–104, 107`, cut short if there are many."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), key=lambda item: item[1] - item[0])
    ]
    shown = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(shown[:_RANGES_LISTED]) + ("…" if len(shown) > _RANGES_LISTED else "")
