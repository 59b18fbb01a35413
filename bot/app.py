"""The one place where everything is wired."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random, SystemRandom

from bot import anywhere, manual, pasted_codes
from bot.chat.protocols import Platform, Service
from bot.config import Config
from bot.contests import commands as contests
from bot.contests.bouts import InDuel
from bot.contests.entries import InRound
from bot.core import postman
from bot.core.announcer import Announcer
from bot.core.dispatcher import Dispatcher
from bot.core.features import Duty, Feature
from bot.core.flood import FloodGuard
from bot.core.server import every, serve_until_stopped
from bot.core.services import Clock, Services
from bot.games.compte.game import COMPTE
from bot.games.potions.game import POTIONS
from bot.league import accounts, daily, posts, privacy, settings, stats, top
from bot.league.archive import Archive
from bot.league.attempts import Daily
from bot.league.challenges import offered_by
from bot.league.expiry import tidy
from bot.play import commands
from bot.play.game import AnyGame
from bot.play.practice import Practice
from bot.play.referee import Referee
from bot.storage.database_file import open_database, sole_server
from bot.storage.session import StorageError
from bot.text.translator import Translator
from bot.training import command as training
from bot.training import history
from bot.training import modes as training_modes
from bot.workers.pool import Workers
from bot.worksheets import command as worksheets
from solvers.compte.search import warm_up

log = logging.getLogger(__name__)

_OBJECTS_BETWEEN_COLLECTIONS = 10_000

GAMES: tuple[AnyGame, ...] = (COMPTE, POTIONS)
MODES = (
    InRound(),
    InDuel(),
    Practice(),
    Daily(offered_by(GAMES)),
    Archive(),
    *training_modes.MODES,
)


def features() -> list[Feature]:
    referee, offers = Referee(GAMES, MODES, history.witness), offered_by(GAMES)
    parts = [
        *(game.feature(referee) for game in GAMES),
        daily.feature(referee, offers),
        pasted_codes.FEATURE,  # before the answers, since a code can look like a sum
        commands.feature(referee),
        contests.feature(referee),
        training.feature(referee),
        worksheets.feature(referee),
        top.FEATURE,
        stats.feature(offers, training.private_stats(referee)),
        settings.feature(offers),
        accounts.FEATURE,
        privacy.FEATURE,
        posts.feature(offers),
        postman.FEATURE,
        *anywhere.features(referee),
    ]
    return [*parts, manual.feature(GAMES, parts)]


def services_with_a_token(config: Config) -> list[Service]:
    """A platform's library takes a second and 30 MB to load, so it is imported only if used."""
    found: list[Service] = []
    if config.discord_token:
        from bot.platforms.discord.service import Discord

        found.append(Discord(config.discord_token.get_secret_value()))
    if config.telegram_token:
        from bot.platforms.telegram.service import Telegram

        url = str(config.telegram_api_url)
        found.append(Telegram(config.telegram_token.get_secret_value(), url))
    return found


def workers_for(config: Config) -> Workers:
    return Workers(config.puzzlebot_workers, config.puzzlebot_time_cap, warm_up)


@dataclass(frozen=True)
class Core:
    services: Services
    inbox: Dispatcher
    duties: list[Duty]

    async def do_duties(self, platform: Platform) -> None:
        """Post whatever is due, and wait until that is done."""
        for duty in self.duties:
            announcer = Announcer(self.services, platform, duty)
            await announcer.start_what_is_due()
            await announcer.finish()


@asynccontextmanager
async def open_core(
    config: Config,
    workers: Workers,
    *,
    now: Clock = lambda: datetime.now(UTC),
    random: Random | None = None,
    limit_floods: bool = True,
) -> AsyncIterator[Core]:
    async with open_database(config.puzzlebot_database) as db:
        services = Services(
            db,
            workers,
            now,
            random or SystemRandom(),
            default_language=config.puzzlebot_language,
            default_timezone=config.puzzlebot_timezone,
            privacy_url=str(config.puzzlebot_privacy_url or ""),
            keep_removed_chats=config.keep_removed_chats,
        )
        parts = features()
        inbox = Dispatcher(services, parts, FloodGuard(now) if limit_floods else None)
        yield Core(services, inbox, [duty for part in parts for duty in part.duties])


async def serve(config: Config) -> int:
    """`puzzlebot run`. Return the exit status."""
    with sole_server(config.puzzlebot_database), workers_for(config) as workers:
        workers.start()  # They load the solver while this process loads the rest.
        async with open_core(config, workers) as core:
            log.info("Database: %s", config.puzzlebot_database)
            platforms = await asyncio.to_thread(services_with_a_token, config)
            # Each full collection would stop every chat to look through the libraries again.
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            return await serve_until_stopped(
                core.services, core.inbox, platforms, core.duties, tidy
            )


async def chat(config: Config, user: str, group: str | None) -> None:
    """`puzzlebot chat`. Its user has the machine to themselves, so nothing limits them."""
    from bot.platforms.terminal.service import Terminal

    with workers_for(config) as workers:
        async with open_core(config, workers, limit_floods=False) as core:
            terminal = Terminal(core.inbox, user, group, Translator(config.puzzlebot_language))
            if terminal.is_interactive:
                workers.start()
            duties = asyncio.Lock()

            async def do_duties() -> None:
                async with duties:
                    with suppress(StorageError):
                        await core.do_duties(terminal)

            with suppress(StorageError):
                await tidy(core.services)
            await do_duties()
            background = asyncio.create_task(every(1, do_duties))
            try:
                await terminal.converse()
                await do_duties()
            finally:
                background.cancel()
                await asyncio.wait([background])
