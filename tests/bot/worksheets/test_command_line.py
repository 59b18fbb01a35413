"""`puzzlebot sheet`, in a process of its own."""

import subprocess
import sys

import pytest

from tests.bot.worksheets.printouts import Printout
from tests.support.process import puzzlebot


def test_one_file_has_the_key_on_its_last_page(tmp_path, workers):
    done = puzzlebot("sheet", "a.pdf", "compte", "10", "junior", "only", "-+", folder=tmp_path)

    file = Printout((tmp_path / "a.pdf").read_bytes())
    assert done.returncode == 0
    assert "10 puzzles" in done.stdout
    assert ["Answer key" in page for page in file.pages] == [False, False, True]
    assert "using only + −." in file
    assert file.draws[:10] == file.draws[10:]
    assert [path.name for path in tmp_path.iterdir()] == ["a.pdf"]


def test_it_needs_no_count_and_speaks_the_hosts_language(tmp_path):
    done = puzzlebot("sheet", "é.pdf", "potions", folder=tmp_path, PUZZLEBOT_LANGUAGE="fr")

    assert "6 énigmes" in done.stdout
    assert "corrigé" in Printout((tmp_path / "é.pdf").read_bytes()).pages[-1]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("compte 12", "not the name of a PDF file"),
        ("a.pdf chess", "compte or potions"),
        ("a.pdf compte 61", "1 to 60"),
        ("missing/a.pdf potions 1", "cannot be written"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, arguments, told):
    done = puzzlebot("sheet", *arguments.split(), folder=tmp_path)

    assert done.returncode == 1
    assert told in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_bot_starts_without_the_pdf_library():
    script = "import sys, bot.app; bot.app.features(); print('reportlab' in sys.modules)"

    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert done.stdout == "False\n"
