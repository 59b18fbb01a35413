"""A language is a folder of data: this one shouts, and spells its keywords backwards."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, visitor

ROOT = Path(__file__).parents[3]


class Shout(visitor.Visitor):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = re.sub(r"</?B>", lambda tag: tag[0].lower(), node.value.upper())


def test_a_language_is_added_without_touching_the_code(tmp_path, workers):
    for name in ("bot", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("solvers", "migrations", "pyproject.toml"):
        (tmp_path / name).symlink_to(ROOT / name)
    folder = shutil.copytree(ROOT / "bot/locales/en", tmp_path / "bot/locales/zx")
    for path in folder.glob("*.ftl"):
        catalog = FluentParser().parse(path.read_text())
        Shout().visit(catalog)
        path.write_text(FluentSerializer().serialize(catalog))
    for path in folder.glob("*.toml"):
        path.write_text(
            re.sub(
                r'"([a-z]{4,})s?\??"',
                lambda word: f'"{word[1][::-1]}"',
                path.read_text().replace("s?", ""),
            )
        )
    (folder / "language.toml").write_text(
        'name = "Zorglub"\nplurals = "en"\ncsv_separator = "|"\nno_break = ""'
    )
    command = [sys.executable, "-m", "pytest", "-q", "tests/bot/locales/made_up_language.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout
