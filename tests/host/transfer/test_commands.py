import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tabkin.cli import main, transfer
from tabkin.formats import FORMATS, reading
from tests.support.browsing import TOPICS, url, urls

PAGES = [
    {"url": url(topic, n), "title": title, "text": text}
    for topic in TOPICS
    for n, (title, text) in enumerate(TOPICS[topic])
]


@pytest.fixture(autouse=True)
def _no_progress_on_a_slow_machine(monkeypatch):
    monkeypatch.setattr(transfer, "QUIET_SECONDS", 3600)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    def write(pages, name="trace.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(page) + "\n" for page in pages))
        return tmp_path / name

    return write


def listed(result):
    found = json.loads(result.stdout)
    pages = [page for task in found["tasks"] for page in task["pages"]] + found["ungrouped"]
    return sorted(page["url"] or page["title"] for page in pages)


def test_group_prints_each_distinct_address_once_as_given_and_stores_nothing(cli, file, home):
    first = PAGES[0]["url"]
    spellings = [f"{first}#top", f"{first}?utm_source=x", first.replace("https", "HTTPS")]
    others = [*spellings, "https://me:pw@a.test/?token=1", "javascript:x", "http://[", " a b "]
    titles = ["(2) Inbox", "(3) Inbox", "\x1b[1m東京"]
    extra = [{"url": address} for address in others] + [{"title": title} for title in titles]
    result = cli("group", file(PAGES + extra + PAGES + extra), "--format", "json")
    assert result.returncode == 0
    assert listed(result) == sorted([page["url"] for page in PAGES] + others + titles)
    tasks = [{page["url"] for page in task["pages"]} for task in json.loads(result.stdout)["tasks"]]
    assert any({first, *spellings} <= task for task in tasks)
    assert not home.exists()


def test_group_sorts_a_files_own_groups_afresh(file):
    found = json.loads(run("group", file(PAGES), "--format", "json").stdout)
    assert sorted([page["url"] for page in task["pages"]] for task in found["tasks"]) == [
        urls(topic) for topic in TOPICS
    ]
    pile = file([{"tasks": [{"name": "Pile", "pages": PAGES}]}])
    names = [
        task["name"] for task in json.loads(run("group", pile, "--format", "json").stdout)["tasks"]
    ]
    assert len(names) > 1
    assert "Pile" not in names


@pytest.mark.parametrize("format", FORMATS)
def test_group_writes_every_format(file, tmp_path, format):
    assert run("group", file(PAGES), "--format", format, "-o", tmp_path / "out").stdout == ""
    pages = sorted((link.url, link.title) for link in reading.read(tmp_path / "out").links())
    assert pages == sorted((page["url"], page["title"]) for page in PAGES)


@pytest.mark.parametrize("method", ["tabkin", "seeliger", "slaney"])
@pytest.mark.parametrize("count", [0, 1, 9])
def test_each_method_takes_no_page_one_page_or_several(file, method, count):
    result = run("group", file(PAGES[:count]), "--format", "json", "--method", method)
    assert listed(result) == sorted(page["url"] for page in PAGES[:count])
    assert ("holds no pages" in result.stderr) == (count == 0)


def test_granularity_gives_fewer_or_more_groups(shared):
    def count(granularity):
        day = shared / "corpus/workdays/2023-03-06.jsonl"
        found = json.loads(run("group", day, "--format=json", "--granularity", granularity).stdout)
        return len(found["tasks"]) + len(found["ungrouped"])

    assert count(-1) < count(1)


@pytest.mark.parametrize("command", ["group", "import"])
def test_a_bad_or_missing_file_is_one_message_and_leaves_nothing(file, home, command):
    bad = run(command, file([*PAGES, {"time": 1}]))
    assert (bad.exit_code, bad.stdout) == (1, "")
    assert bad.stderr == 'Error: trace.jsonl, line 10: a visit needs a "url" or a "title".\n'
    assert run(command, home / "none").stderr.endswith("none: No such file or directory\n")
    assert not home.exists()


def test_import_then_export(file, tmp_path):
    assert "Nothing is stored yet" in run("export").stderr
    saved = file([{"tasks": [{"name": "Baking", "pages": [*PAGES[:2], {"url": "about:blank"}]}]}])
    first = run("import", saved)
    assert first.stdout == "Added 1 task, 2 pages and 0 visits.\n"
    assert "Left out 1 page" in first.stderr
    assert run("export", "--task", "baking").stdout.startswith("## Baking\n\n- [Feeding a")
    assert "no task 'x'" in run("export", "--task", "x").stderr
    assert listed(run("export", "--open", "--format", "json")) == []
    run("export", "-o", tmp_path / "backup.JSON")
    assert json.loads((tmp_path / "backup.JSON").read_bytes())["tasks"][0]["named"]


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("History-schema-36", "31 pages and 49 visits"),
        ("History-schema-59", "5 pages and 7 visits"),
        ("places.sqlite", "13 pages and 13 visits"),
        ("bookmarks-chromium.html", "18 pages and 0 visits"),
        ("bookmarks-firefox.html", "21 pages and 0 visits"),
    ],
)
def test_the_samples_import_once(shared, name, added):
    assert added in run("import", shared / "samples" / name).stdout
    assert (
        run("import", shared / "samples" / name).stdout == "Added 0 tasks, 0 pages and 0 visits.\n"
    )


def test_evaluate_reads_the_exported_trace(file, tmp_path):
    run("import", file([page | {"time": 1.7e9 + 60 * n} for n, page in enumerate(PAGES)]))
    (tmp_path / "mine").mkdir()
    run("export", "-o", tmp_path / "mine/history.jsonl")
    result = run("evaluate", tmp_path / "mine", "--shipped")
    assert result.exit_code == 0
    assert "ARI" in result.stdout


def test_a_long_run_shows_progress_on_stderr(file, monkeypatch):
    monkeypatch.setattr(transfer, "QUIET_SECONDS", 0)
    result = run("group", file(PAGES), "--format", "json")
    assert "Grouping: 100%" in result.stderr
    assert len(listed(result)) == len(PAGES)


def test_a_pipe_can_be_read_and_a_title_cannot_command_a_terminal():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "tabkin", "group", "/dev/stdin", "--format", "csv"]
    subprocess.run(command, input=b"https://a.test/ | a\x1b[2Jb", stdout=terminal, check=True)
    assert b",a [2Jb,https://a.test/" in os.read(screen, 1000)
    os.close(screen), os.close(terminal)
