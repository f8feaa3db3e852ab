import json
import random
from dataclasses import asdict, replace

import pytest

from tabkin.errors import TabkinError
from tabkin.evaluation import judges, methods, report, slaney_experiment, tables, traces
from tabkin.evaluation.corrections import correction
from tabkin.parameters import shipped
from tabkin_mining.describe import observe
from tabkin_mining.model import LEARNED
from tabkin_mining.papers import slaney
from tabkin_mining.records import Entry
from tabkin_mining.scores import Truth
from tests.support.browsing import TOPICS, url

# Each topic is read twice over, with an hour between topics.
DAY = [
    Entry(url(topic, n % 3), title, 3600.0 * hour + 30 * n, 30.0, text, task=topic)
    for hour, (topic, pages) in enumerate(TOPICS.items())
    for n, (title, text) in enumerate(pages[:3] * 2)
]


def write(file, entries):
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = ({k: v for k, v in asdict(entry).items() if v not in (None, "")} for entry in entries)
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return file


def days(**counts):
    return [
        traces.trace_of(suite, str(number), DAY, None)
        for suite, count in counts.items()
        for number in range(count)
    ]


def rows(found):
    return {table.title: table.rows for table in found}


@pytest.fixture
def fits(monkeypatch):
    """Stands in for training, which is slow and has its own tests; lists what it was given."""
    given = []

    def train(labelled, seed, without, encoder):
        model = replace(shipped())
        given.append((model, [pages for pages, _, _ in labelled], seed, without))
        return model

    monkeypatch.setattr(judges, "train", train)
    return given


def test_one_partly_labelled_trace_is_scored_with_the_shipped_parameters(cli, tmp_path):
    strays = [Entry("https://weather.example/", "Weather", 20_000.0)]
    run = cli("evaluate", write(tmp_path / "mine.jsonl", DAY + strays), "--format", "json")
    found = {table["title"]: table for table in json.loads(run.stdout)["tables"]}
    assert found["Page ARI"]["rows"]["Tabkin, as shipped"] == {"mine": 1}
    assert found["Live ARI"]["rows"]["By pause"] == {"mine": 1}
    assert "Firefox's method" in found["Page AMI"]["rows"]
    assert "in sample" in found["Stability"]["note"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "holds no traces"),
        ('{"title": "a"}\n', 'needs a "task"'),
        ('{"title": "a"}\n{\n', "line 2"),
    ],
)
def test_a_folder_that_cannot_be_scored_gets_a_message(cli, tmp_path, content, message):
    if content:
        (tmp_path / "day.jsonl").write_text(content)
    run = cli("evaluate", tmp_path)
    assert (run.returncode, run.stdout) == (1, "")
    assert message in run.stderr
    assert "Traceback" not in run.stderr


def test_suites_are_subfolders_and_unlabelled_traces_are_set_aside(tmp_path):
    place = tmp_path / "corpus"
    files = [write(place / name, DAY) for name in ("a/1.jsonl", "b/1.jsonl", "loose.jsonl")]
    bare = write(place / "a/2.jsonl", [replace(entry, task=None) for entry in DAY])
    (place / "a/._1.jsonl").write_bytes(b"\0\5\26\7")
    usable, skipped = traces.read(place)
    assert (list(usable), skipped) == (files, [bare])
    assert [traces.suite_of(file, place) for file in files] == ["a", "b", "corpus"]


def test_folds_are_consecutive_thirds_and_small_suites_are_spread():
    parts = judges.by_folds(days(big=6, one=1, two=2), 1).parts
    assert [[t.suite + t.name for t in part] for part in parts] == [
        ["big0", "big1", "one0"],
        ["big2", "big3", "two0"],
        ["big4", "big5", "two1"],
    ]


@pytest.mark.parametrize(("judge", "models", "taught"), [("folds", 3, 4), ("suite_out", 2, 3)])
def test_no_trace_is_scored_by_a_model_that_was_fitted_to_it(fits, judge, models, taught):
    cases = list(judges.JUDGES[judge](days(a=3, b=3), 2).cases(""))
    assert (len(cases), len(fits)) == (6 * 2, models * 2)
    for case in cases:
        ((lessons, seed),) = [(fit[1], fit[2]) for fit in fits if fit[0] is case.model]
        assert (len(lessons), seed) == (taught, case.seed)
        assert not any(pages is case.trace.pages for pages in lessons)


@pytest.mark.parametrize("asked", [{"folds"}, {"suite_out"}, {"shipped", "ablations"}])
def test_what_needs_training_is_refused_for_one_trace(asked):
    with pytest.raises(TabkinError):
        list(report.tables(days(a=1), asked, 1))


def test_signals_are_fitted_alone_and_left_out(fits):
    found = rows(report.tables(days(a=3), {"folds", "signals", "ablations"}, 1))
    assert set(LEARNED) <= found["Page ARI of one signal"].keys()
    kept = [set(LEARNED) - without for *_, without in fits]
    assert all({name} in kept for name in LEARNED)
    assert all(any(name not in each and len(each) > 1 for each in kept) for name in LEARNED)


def test_the_papers_and_the_names_are_measured_on_one_trace():
    found = rows(report.tables(days(a=1), {"shipped", "papers", "names"}, 1))
    assert found["The papers' page ARI"]["Seeliger et al., equal weights"] == {"a": 1}
    assert found["Seeliger et al."]["C1: TF-IDF"] == {
        "The paper": "0.40 / 0.37 / 0.56",
        "a": "1.00 / 1.00 / 1.00",
    }
    assert sum(
        row["a"] for row in found["Seeliger et al.: hybrid weights"].values()
    ) == pytest.approx(1)
    assert "Lisbon" in found["Names given"]["a/0"]["Names"]
    assert 0 < found["Names"]["Tabkin: shares a word with its label"]["a"] <= 1


def test_the_temporal_constraint_removes_every_error_on_real_text(shared):
    files, _ = traces.read(shared / "corpus" / "searches")
    searches = [traces.trace_of("", "", entries, None) for entries in files.values()]
    entries = slaney_experiment.browsing([*next(slaney_experiment.triples(searches)).values()])
    sticky, free = (slaney_experiment.errors(entries, stay, 0, 6) for stay in (slaney.STAY, 1 / 3))
    assert sticky == 0
    assert free > len(entries) / 10


def test_a_correction_puts_a_misplaced_page_beside_its_task():
    truth, chance = Truth(list("abcde"), list("xxxyy")), random.Random(0)
    assert correction(truth, [["a", "b"], ["c", "d", "e"]], {}, chance) == {"a": "x", "c": "x"}
    assert correction(truth, [["a", "b", "c"], ["d", "e"]], {}, chance) == {}
    stray = Truth(list("abc"), list("xxy"))
    assert correction(stray, [["a", "b", "c"]], {}, chance) == {"c": None}


@pytest.mark.parametrize("method", methods.METHODS)
def test_each_method_finds_three_plain_tasks(method, encoder):
    groups = methods.group_by(method, *observe(DAY, encoder))
    assert sorted(groups) == sorted([url(topic, n) for n in range(3)] for topic in TOPICS)
    assert methods.group_by(method, *observe(DAY[:1], None)) == []
    assert methods.group_by(method, [], []) == []


@pytest.mark.parametrize("method", ["seeliger", "slaney"])
def test_the_papers_methods_refuse_what_would_not_fit_in_memory(method):
    entries = [Entry(title=f"Page {n}") for n in range(methods.MAX_PAPER_PAGES + 1)]
    with pytest.raises(TabkinError, match="at most 3,000 pages"):
        methods.group_by(method, *observe(entries, None))


def test_a_table_averages_traces_then_seeds_and_keeps_strange_text_as_text():
    tally = tables.Tally("ARI", ["a|b\x1b", "unused", "c"])
    for seed, score in [(0, 0.1), (0, 0.3), (1, 0.6)]:
        tally.add("Tabkin", "a|b\x1b", score, seed)
    tally.add("Pause", "c", -0.001)
    assert tables.as_markdown([tally.table()]).splitlines() == [
        r"| ARI    | a\|b                | c    |",
        "| ------ | ------------------- | ---- |",
        "| Tabkin | 0.40 (0.20 to 0.60) | n/a  |",
        "| Pause  | n/a                 | 0.00 |",
    ]
