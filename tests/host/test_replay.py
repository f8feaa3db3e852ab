import json
import subprocess
import sys

from tests.mining.engine.material import timed, topic


def write(path, entries):
    lines = ({"url": e.url, "title": e.title, "text": e.text, "time": e.time} for e in entries)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def test_a_line_is_printed_for_each_visit_and_depends_on_no_later_one(cli, tmp_path):
    bees = topic("bees")
    trace = timed([*bees[:3], *topic("solar"), bees[3]])
    whole = cli("replay", write(tmp_path / "whole.jsonl", trace)).stdout.splitlines()
    lines = [json.loads(line) for line in whole]
    assert [line["task"] for line in lines] == ["t1"] * 3 + ["t2"] * 4 + ["t1"]
    assert all(line["name"] and 0 < line["confidence"] <= 1 for line in lines)
    assert cli("replay", write(tmp_path / "part.jsonl", trace[:5])).stdout.splitlines() == whole[:5]


def test_an_empty_file_prints_nothing_and_a_bad_line_is_named(cli, tmp_path):
    path = write(tmp_path / "trace.jsonl", [])
    empty = cli("replay", path)
    assert (empty.returncode, empty.stdout) == (0, "")
    path.write_text('{"title": "Bees"}\n{oops\n')
    bad = cli("replay", path)
    assert (bad.returncode, bad.stdout) == (1, "")
    assert "line 2" in bad.stderr.lower()


def test_the_live_path_does_without_scikit_learn(tmp_path):
    path = write(tmp_path / "trace.jsonl", timed(topic("bees")))
    command = [sys.executable, "-X", "importtime", "-m", "tabkin", "replay", path]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "tabkin_mining.tracker" in imported
    assert "sklearn" not in imported
