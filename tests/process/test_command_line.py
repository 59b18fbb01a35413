"""The commands that do their work and exit."""

import asyncio
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.bot_api import TOKEN, BotApi
from tests.support.process import puzzlebot

ROOT = Path(__file__).parents[2]


def test_with_no_token_the_example_settings_open_the_chat(tmp_path, workers):
    shutil.copy(ROOT / ".env.example", tmp_path / ".env")

    done = puzzlebot(folder=tmp_path, typed="/compte 963 25 5 4 3 3 1\r\n\n#9\n#1\n/potions hint")

    assert done.returncode == 0
    assert "No token is set" in done.stderr
    replies = ["321 × 3 = 963", "The buttons go from #1 to #3", "1 solution", "Hint 1"]
    assert sorted(replies, key=done.stdout.index) == replies


def test_users_and_groups_share_one_database_between_runs(tmp_path):
    puzzlebot("chat", "--user", "Ana", "--chat", "family", folder=tmp_path, typed="/potions hint")

    ana = puzzlebot("chat", "--user", "Ana", folder=tmp_path, typed="/potions hint")
    bob = puzzlebot("chat", "--user", "Bob", folder=tmp_path, typed="/potions hint")

    assert "Hint 2" in ana.stdout
    assert "Hint 1" in bob.stdout


def test_bytes_and_escapes_that_are_typed_stay_harmless(tmp_path):
    typed = b"/top \x1b[2J\xff[bold]\n/aide\n"

    done = puzzlebot(
        "chat", folder=tmp_path, typed=typed, PUZZLEBOT_LANGUAGE="fr", PYTHONIOENCODING="ascii"
    )

    assert "[2J\ufffd[bold]" in done.stdout
    assert "\x1b" not in done.stdout
    assert "Ce que je sais faire" in done.stdout


def test_run_without_a_token_says_how_to_get_one(tmp_path):
    done = puzzlebot("run", folder=tmp_path)

    assert done.returncode == 1
    assert "@BotFather" in done.stderr


def test_a_bad_setting_stops_start_up(tmp_path):
    done = puzzlebot("chat", folder=tmp_path, PUZZLEBOT_WORKERS="many")

    assert done.returncode == 1
    assert "PUZZLEBOT_WORKERS: Input should be a valid integer" in done.stderr


def test_a_file_that_is_not_ours_stops_start_up(tmp_path):
    (tmp_path / "puzzlebot.db").write_text("my notes")

    done = puzzlebot("chat", folder=tmp_path)

    assert done.returncode == 1
    assert "not a puzzlebot database" in done.stderr


def test_backup(tmp_path):
    assert "no database" in puzzlebot("backup", "copy.db", folder=tmp_path).stderr
    puzzlebot("chat", folder=tmp_path, typed="/potions hint")

    assert puzzlebot("backup", "copy.db", folder=tmp_path).returncode == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT name FROM players").fetchall() == [("player",)]


@pytest.mark.parametrize(
    ("token", "status", "finding"),
    [
        (TOKEN, 0, "ok     Telegram: add the bot to a chat with https://t.me/test_puzzle_bot?"),
        ("1:revoked", 1, "FAILED Telegram: Telegram rejected TELEGRAM_TOKEN. Ask @BotFather"),
    ],
)
async def test_check(tmp_path, workers, token, status, finding):
    async with BotApi() as api:
        settings = {"TELEGRAM_TOKEN": token, "TELEGRAM_API_URL": api.url}
        done = await asyncio.to_thread(puzzlebot, "check", folder=tmp_path, **settings)

    assert done.returncode == status
    assert finding in done.stdout
    assert done.stdout.count("ok  ") == 4 - status
    assert token not in done.stdout + done.stderr


async def test_check_fetches_the_board_s_address(tmp_path, workers):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    settings = {"PUZZLEBOT_WEB_LISTEN": address}

    async with BotApi() as something_else:
        reached, misled = await asyncio.gather(
            *(
                asyncio.to_thread(puzzlebot, "check", folder=tmp_path, **settings | more)
                for more in (
                    {"PUZZLEBOT_WEB_URL": f"http://{address}"},
                    {"PUZZLEBOT_WEB_URL": something_else.url, "PUZZLEBOT_WEB_LISTEN": "0"},
                )
            )
        )

    assert (reached.returncode, misled.returncode) == (0, 1)
    assert f"ok     Web board: http://{address}/ reaches it" in reached.stdout
    assert "is answered by something else" in misled.stdout


def test_a_port_that_is_taken_stops_the_board_with_the_remedy(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = puzzlebot("web", folder=tmp_path, PUZZLEBOT_WEB_LISTEN=port)

    assert done.returncode == 1
    assert f"cannot listen on port {port}" in done.stderr


def test_the_wheel_works_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, "--no-build-isolation", "--target", tmp_path / "site", ROOT], check=True)
    where = "import bot.storage.database_file as files; print(files.MIGRATIONS)"
    environment = {"PYTHONPATH": str(tmp_path / "site")}

    migrations = subprocess.check_output(
        [sys.executable, "-c", where], cwd=tmp_path, env=environment
    )
    done = puzzlebot(folder=tmp_path, typed="/potions", PUZZLEBOT_LANGUAGE="fr", **environment)

    assert migrations.decode().startswith(str(tmp_path / "site"))
    assert (tmp_path / "site/bin/puzzlebot").exists()
    for folder in ROOT.glob("bot/**/page"):
        installed = tmp_path / "site" / folder.relative_to(ROOT)
        assert {e.name for e in installed.iterdir()} == {e.name for e in folder.iterdir()}
    assert "L’énigme classique" in done.stdout


def test_the_main_process_and_the_workers_each_load_only_what_they_need():
    main = "import sys, bot.app; sys.exit(bool({'numba', 'numpy', 'bot.web'} & set(sys.modules)))"
    worker = (
        "import sys, bot.cli, bot.workers.child, bot.games.compte.puzzle, bot.games.potions.puzzle;"
        "sys.exit(bool({'asyncio', 'pydantic', 'PIL'} & set(sys.modules)))"
    )

    assert [subprocess.call([sys.executable, "-c", each]) for each in (main, worker)] == [0, 0]


def test_a_first_start_answers_while_the_solver_is_still_compiling(tmp_path):
    cache = tmp_path / "compiled"

    done = puzzlebot(
        "chat", typed="/compte 963 25 5 4 3 3 1", folder=tmp_path, NUMBA_CACHE_DIR=str(cache)
    )

    assert "321 × 3 = 963" in done.stdout
    assert not list(cache.rglob("*find_nearest*.nbc"))
