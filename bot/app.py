"""The one place where everything is wired."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from random import Random, SystemRandom

from bot.chat import help as help_
from bot.chat import notifications, pasted_codes, privacy, training, visits, web_links
from bot.chat.context import ChatServices
from bot.chat.daily import commands as daily
from bot.chat.dispatcher import Dispatcher
from bot.chat.duels import commands as duels
from bot.chat.features import Feature, JobFinder
from bot.chat.flood_guard import FloodGuard
from bot.chat.free_text import listeners, plain_requests
from bot.chat.leaderboard import commands as leaderboard
from bot.chat.leaderboard import ladder
from bot.chat.linking import accounts, chats
from bot.chat.menus import screens
from bot.chat.play import commands as play
from bot.chat.play import shortcuts
from bot.chat.protocols import Platform, Service
from bot.chat.rooms import commands as rooms
from bot.chat.rooms import own_puzzles
from bot.chat.rounds import commands as rounds
from bot.chat.rounds import homework_commands as homework
from bot.chat.scheduler import Scheduler
from bot.chat.server import every, serve_until_stopped, stop_on_a_signal
from bot.chat.settings import commands as settings
from bot.chat.solo import commands as solo
from bot.chat.stats import commands as stats
from bot.chat.worksheets import commands as worksheets
from bot.config import Config
from bot.domain import clocks, web_addresses
from bot.domain.cleanup import delete_expired
from bot.domain.rooms.clock import resume_after_a_restart
from bot.domain.services import Clock, Services
from bot.games.compte.chat import command as compte
from bot.games.compte.chat.game import COMPTE_IN_CHAT
from bot.games.potions.chat import command as potions
from bot.games.potions.chat.game import POTIONS_IN_CHAT
from bot.storage.database import Database
from bot.storage.database_file import open_database, sole_server
from bot.storage.session import StorageError
from bot.text.translator import Translator
from bot.workers.pool import Workers
from solvers.compte.search import warm_up

log = logging.getLogger(__name__)

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # more than a full batch of requests holds at once

GAMES = (COMPTE_IN_CHAT, POTIONS_IN_CHAT)


def features(*, with_board: bool = False) -> list[Feature]:
    """Return every part of the chat, in the order of the menus and of listening to free text."""
    parts = [
        compte.FEATURE,
        potions.FEATURE,
        daily.FEATURE,
        pasted_codes.FEATURE,
        play.feature(GAMES),
        rounds.feature(GAMES),
        rooms.feature(GAMES),
        homework.feature(GAMES),
        duels.feature(GAMES),
        training.feature(GAMES),
        solo.feature(GAMES),
        worksheets.feature(GAMES),
        leaderboard.FEATURE,
        ladder.FEATURE,
        stats.FEATURE,
        settings.feature(GAMES),
        accounts.FEATURE,
        chats.FEATURE,
        web_links.feature(is_on=with_board),
        privacy.FEATURE,
        notifications.FEATURE,
        plain_requests.FEATURE,
        visits.feature(GAMES),
    ]
    parts.append(shortcuts.feature(GAMES, parts))
    return [*parts, listeners.feature(GAMES, parts), help_.feature(parts), screens.FEATURE]


def services_with_a_token(config: Config) -> list[Service]:
    """Return the platforms to serve. A library takes a second and 30 MB, so only these load."""
    found: list[Service] = []
    if config.discord_token:
        from bot.platforms.discord.service import Discord

        token = config.discord_token.get_secret_value()
        found.append(Discord(token, lists_aliases=config.puzzlebot_discord_aliases))
    if config.telegram_token:
        from bot.platforms.telegram.service import Telegram

        token, url = config.telegram_token.get_secret_value(), str(config.telegram_api_url)
        language = config.puzzlebot_language
        found.append(Telegram(token, url, web_url=config.web_url, language=language))
    return found


def workers_for(config: Config) -> Workers:
    return Workers(config.puzzlebot_workers, config.puzzlebot_time_cap, warm_up)


def domain_services(
    config: Config, db: Database, workers: Workers, now: Clock, random: Random
) -> Services:
    return Services(
        db,
        workers,
        now,
        random,
        {game.name: game.rules for game in GAMES},
        config.puzzlebot_language,
        config.puzzlebot_timezone,
        config.keep_removed_chats,
    )


@dataclass(frozen=True)
class Core:
    """All of the bot but its platforms."""

    services: ChatServices
    inbox: Dispatcher
    jobs: list[JobFinder]

    async def run_due_jobs(self, platform: Platform) -> None:
        """Post whatever is due, and wait until that is done."""
        for find_jobs in self.jobs:
            scheduler = Scheduler(self.services, platform, find_jobs)
            await scheduler.start_what_is_due()
            await scheduler.finish()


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
        parts = features(with_board=bool(config.web_url))
        listed = [each for part in parts for each in part.commands if each.is_listed]
        services = ChatServices(
            domain_services(config, db, workers, now, random or SystemRandom()),
            {game.name: game for game in GAMES},
            help_pages={each.name: each.pages for each in listed},
            after_play={mode: run for part in parts for mode, run in part.after_play.items()},
            privacy_url=str(config.puzzlebot_privacy_url or ""),
            web_url=config.web_url,
        )
        inbox = Dispatcher(services, parts, FloodGuard(now) if limit_floods else None)
        yield Core(services, inbox, [each for part in parts for each in part.jobs])


@asynccontextmanager
async def open_board(config: Config, core: Core, lan_host: str = "") -> AsyncIterator[str]:
    """Serve the web board, and yield its address. Nothing of it is loaded until then.

    Given this computer's address on the local network, it is served to that network.
    """
    from bot.games.compte.web.game import COMPTE_ON_THE_WEB
    from bot.games.potions.web.game import POTIONS_ON_THE_WEB
    from bot.web import live, server
    from bot.web.context import WebServices
    from bot.web.rooms.services import FromTheChat, RoomServices
    from bot.web.rooms.site import RoomsSite

    services = WebServices(
        core.services.domain,
        {game.name: game for game in (COMPTE_ON_THE_WEB, POTIONS_ON_THE_WEB)},
        core.services.turns,
        config.web_url,
        config.telegram_token.get_secret_value() if config.telegram_token else "",
    )
    from_the_chat = {
        game.name: FromTheChat(
            game.printing,
            game.views.kinds_not_for_paper,
            partial(own_puzzles.read_for_the_board, game),
        )
        for game in GAMES
    }
    address = config.puzzlebot_web_listen
    address = address.for_other_devices if lan_host else address
    pages = live.Live(services)
    site = RoomsSite(
        RoomServices(services.domain, services.games, from_the_chat),
        config.web_url,
        is_behind_a_proxy=bool(config.web_url) and address.is_loopback,
    )
    with suppress(StorageError):
        await resume_after_a_restart(services.domain)
    async with (
        server.listening(server.application(services, pages, site), *address) as port,
        _repeating(live.SECONDS_BETWEEN_LOOKS, pages.tell_of_changes),
        _repeating(site.live.SECONDS_BETWEEN_LOOKS, site.live.tell_of_changes),
        _repeating(site.live.SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK, site.live.end_what_is_due),
    ):
        address = address._replace(port=port)
        log.info("Web: listening on %s", address)
        url = address.url_at(lan_host) if lan_host else config.web_url or address.local_url
        site.services.url = url
        yield url


@asynccontextmanager
async def _repeating(seconds: float, work: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    background = asyncio.create_task(every(seconds, work))
    try:
        yield
    finally:
        background.cancel()
        await asyncio.wait([background])


@asynccontextmanager
async def _keeping_time(domain: Services) -> AsyncIterator[None]:
    """Give players back the time that the bot was down, and note from now on that it is up."""
    with suppress(StorageError):
        await clocks.give_back_downtime(domain)
    async with _repeating(clocks.SECONDS_BETWEEN_NOTES, partial(clocks.note_bot_is_up, domain)):
        yield


async def serve(config: Config) -> int:
    """Run `puzzlebot run`, and return its exit status."""
    with sole_server(config.puzzlebot_database), workers_for(config) as workers:
        workers.start()  # They load the solver while this process loads the rest.
        async with open_core(config, workers) as core, AsyncExitStack() as board:
            log.info("Database: %s", config.puzzlebot_database)
            if config.web_url:
                await board.enter_async_context(open_board(config, core))
            platforms = await asyncio.to_thread(services_with_a_token, config)
            await board.enter_async_context(_keeping_time(core.services.domain))
            # Each full collection would stop every chat to look through the libraries again.
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            return await serve_until_stopped(core.services, core.inbox, platforms, core.jobs)


async def chat(config: Config, user: str, group: str | None) -> None:
    """Run `puzzlebot chat`. Its user has the machine to themselves, so nothing limits them."""
    from bot.platforms.terminal.service import Terminal

    with workers_for(config) as workers:
        async with open_core(config, workers, limit_floods=False) as core:
            terminal = Terminal(core.inbox, user, group, Translator(config.puzzlebot_language))
            if terminal.is_interactive:
                workers.start()
            one_at_a_time = asyncio.Lock()

            async def run_due_jobs() -> None:
                async with one_at_a_time:
                    with suppress(StorageError):
                        await core.run_due_jobs(terminal)

            with suppress(StorageError):
                await delete_expired(core.services.domain)
            await run_due_jobs()
            async with _repeating(1, run_due_jobs):
                await terminal.converse()
                await run_due_jobs()


async def web(config: Config, name: str, *, on_the_lan: bool = False) -> None:
    """Run `puzzlebot web`: the board alone, for the terminal's user, until a signal comes."""
    from bot.platforms.terminal.service import terminal_user
    from bot.web import lan, unattended

    stop, say = stop_on_a_signal(), Translator(config.puzzlebot_language)
    lan_host, *others = lan.addresses() if on_the_lan else [""]
    with workers_for(config) as workers:
        workers.start()
        async with open_core(config, workers) as core, open_board(config, core, lan_host) as url:
            domain = core.services.domain
            secret = await unattended.link_for_the_host(domain, terminal_user(name))
            link = web_addresses.url(url, web_addresses.HOME, secret)
            advice = [lan.advice(say, url, others)] if on_the_lan else []
            print(say.text("web-host-link", link=link), *advice, sep="\n", flush=True)
            async with (
                _keeping_time(domain),
                _repeating(0.5, partial(unattended.run_due_jobs, domain)),
                _repeating(3600, partial(delete_expired, domain)),
            ):
                await stop.wait()
