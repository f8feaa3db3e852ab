import json
import re
import shutil
from pathlib import Path

import pytest

from tabkin import paths
from tabkin.cli import COMMANDS
from tabkin.store import Store, files


@pytest.fixture
def folder():
    folder = paths.private("profiles", "test")
    shutil.copyfile(Path(__file__).with_name("format-1.sqlite"), folder / files.STORE)
    return folder


def test_tasks_and_search_show_the_store(folder, cli):
    assert re.search(r"3 pages +3 min +Baking \(put away\)", cli("tasks").stdout)
    assert "Feeding a sourdough starter" in cli("tasks", "baking").stdout
    assert "[Baking] Feeding" in cli("search", "feeding", "start").stdout
    assert len(json.loads(cli("search", "lisbon", "--format", "json").stdout)["pages"]) == 3


def test_tasks_shows_a_days_timeline_and_time_by_day(folder, cli, monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    assert re.match(r"12:00-12:03 +3 min +Baking", cli("tasks", "--timeline", "2026-06-01").stdout)
    assert re.search(r"2026-06-01 +3 min +Baking", cli("tasks", "--days", "3660").stdout)


def test_a_title_cannot_drive_the_terminal(folder, cli):
    Store(folder).run("UPDATE pages SET title = ?", "Loaf \x1b]0;owned\x07\r\nnext")
    lines = cli("tasks", "Baking").stdout.splitlines()
    assert len(lines) == 3
    assert all(line.isprintable() for line in lines)


def test_learn_says_when_there_is_too_little_to_learn_from(folder, cli):
    assert "Too few corrections" in cli("learn").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tasks", "--profile", "nope"], "Profiles: test"),
        (["tasks", "nope"], "no task 'nope'"),
        (["forget"], "Name one thing"),
        (["forget", "--site", "a.test", "--since", "2h"], "Name one thing"),
        (["forget", "--since", "01/02/2026"], "is not a time"),
        (["forget", "--all"], "Aborted"),
    ],
)
def test_a_mistake_gets_one_message_and_loses_nothing(folder, cli, arguments, message):
    failed = cli(*arguments, input="")
    assert failed.returncode != 0
    assert message in failed.stderr
    assert "Traceback" not in failed.stderr
    assert Store(folder).value("SELECT count(*) FROM pages") == 9


def test_with_no_store_a_command_says_how_to_get_one(cli, home):
    assert "Nothing is stored yet" in cli("tasks").stderr
    assert not home.exists()


def test_every_command_is_documented():
    text = (Path(__file__).parents[3] / "docs/commands.md").read_text()
    assert set(re.findall(r"`tabkin ([a-z]+)", text)) == set(COMMANDS)
