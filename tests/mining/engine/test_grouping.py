from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabkin.parameters import shipped
from tabkin_mining import blocks, grouping
from tabkin_mining.describe import observe
from tabkin_mining.grouping import group, prepare
from tabkin_mining.model import FAMILIES
from tabkin_mining.records import Entry, Visit
from tests.mining.engine.material import grouped, in_turn, replayed, sets, timed, topic

BEES, VIOLIN, SOLAR, STRAYS = map(topic, ("bees", "violin", "solar", "strays"))
both = pytest.mark.parametrize("tasks_of", [grouped, replayed])
paces = pytest.mark.parametrize("pace", [0.3, 2, 8, 40])


@both
def test_a_window_with_no_history_is_grouped_by_content(tasks_of, encoder):
    assert tasks_of(in_turn(BEES, VIOLIN, SOLAR), encoder) == sets(BEES, VIOLIN, SOLAR)


@both
def test_words_alone_will_do_without_the_encoder(tasks_of):
    assert tasks_of(timed(in_turn(BEES, VIOLIN, SOLAR), 2), None) == sets(BEES, VIOLIN, SOLAR)


@both
@paces
def test_two_tasks_on_one_site_and_one_told_only_by_text_over_many(tasks_of, pace, encoder):
    bees, violin = topic("bees", "wiki.test"), topic("violin", "wiki.test")
    solar = [replace(entry, title=f"Note {at}") for at, entry in enumerate(SOLAR)]
    trace = timed(in_turn(bees, violin, solar), pace)
    assert tasks_of(trace, encoder) == sets(bees, violin, solar)


@both
@paces
def test_a_few_unrelated_tabs_stay_ungrouped(tasks_of, pace, encoder):
    assert tasks_of(timed(STRAYS[:2], pace), encoder) == set()
    assert tasks_of(timed(STRAYS, pace), encoder) == set()


@both
@paces
def test_a_window_on_one_subject_is_one_task(tasks_of, pace, encoder):
    assert tasks_of(timed(BEES, pace), encoder) == sets(BEES)


@both
def test_strays_stay_out_of_the_tasks_around_them(tasks_of, encoder):
    trace = [*BEES[:2], STRAYS[0], *BEES[2:], STRAYS[1], *SOLAR[:3], STRAYS[2], SOLAR[3]]
    assert tasks_of(timed(trace), encoder) == sets(BEES, SOLAR)


@both
@pytest.mark.parametrize("names", ["zh-tea zh-train", "ja-cat ja-tax", "ru-ski ru-soup"])
def test_any_language_is_grouped(tasks_of, names, encoder):
    one, other = map(topic, names.split())
    assert tasks_of(timed(in_turn(one, other), 8), encoder) == sets(one, other)


@both
def test_site_boilerplate_does_not_join_tasks(tasks_of, encoder):
    bees, solar = (
        [
            replace(e, title=f"(2) {e.title} | The Big Answers Library")
            for e in topic(name, "a.test")
        ]
        for name in ("bees", "solar")
    )
    assert tasks_of(timed(in_turn(bees, solar), 8), encoder) == sets(bees, solar)


@both
def test_a_hub_does_not_glue_tasks_together(tasks_of, encoder):
    hub = Entry("https://mail.test/", "Inbox (4) - Mail")
    trace = timed(in_turn([*BEES, *VIOLIN, *SOLAR], [hub] * 12))
    assert {task - {hub.url} for task in tasks_of(trace, encoder)} == sets(BEES, VIOLIN, SOLAR)


def test_history_places_a_page_that_says_nothing(encoder):
    blank = Entry("https://files.test/8841", "scan0042")
    for near, far in ((BEES, SOLAR), (SOLAR, BEES)):
        trace = timed(far) + timed(in_turn(near, [blank] * 3), start=1_700_020_000)
        assert grouped(trace, encoder) == sets([*near, blank], far)


def test_an_opener_places_a_page_that_says_nothing(encoder):
    blank = Entry("https://files.test/8841", "scan0042")
    assert grouped(timed([*BEES, *SOLAR, blank], 0.1), encoder) == sets(BEES, SOLAR)
    opened = replace(blank, opener=BEES[1].url)
    assert grouped(timed([*BEES, *SOLAR, opened], 0.1), encoder) == sets([*BEES, blank], SOLAR)


def test_the_tab_strip_tips_the_balance_but_does_not_overrule_content(encoder):
    entries = in_turn(BEES, SOLAR)
    tabs = [Visit(entry.url, tab=str(at), window=str(at // 4)) for at, entry in enumerate(entries)]
    assert grouped(entries, encoder, tabs=tabs) == sets(BEES, SOLAR)
    pair = [Visit(entry.url, window="1") for entry in STRAYS[:2]]
    split = [pair[0], replace(pair[1], window="2")]
    beside, apart = (
        sum(bool(grouped(STRAYS[:2], None, tabs=tabs, granularity=-g / 10)) for g in range(60))
        for tabs in (pair, split)
    )
    assert beside > apart


def test_granularity_and_weights_change_how_much_is_joined(encoder):
    prepared = prepare(*observe(timed([*BEES, *VIOLIN, *STRAYS]), encoder), shipped())
    joined = [sum(len(t) ** 2 for t in prepared.group(granularity=g)) for g in (-4, 0, 6)]
    assert joined[0] > joined[1] > joined[2]
    eager, wary = (
        sum(len(task) ** 2 for g in range(-6, 6) for task in prepared.group(weights, g))
        for weights in ([1] * len(FAMILIES) + [joining] for joining in (4, 0.25))
    )
    assert eager > wary
    with pytest.raises(ValueError, match="weights"):
        prepared.group([1])


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(grouping, "AT_ONCE", 8)
    monkeypatch.setattr(blocks, "BLOCK", 8)


@pytest.mark.parametrize("pace", [None, 30])
def test_tasks_are_linked_across_the_blocks_of_a_large_trace(small_blocks, pace, encoder):
    trace = [*BEES[:2], *VIOLIN[:2], *SOLAR[:2], *BEES[2:], *VIOLIN[2:], *SOLAR[2:]]
    assert grouped(timed(trace, pace) if pace else trace, encoder) == sets(BEES, VIOLIN, SOLAR)


@pytest.mark.parametrize("at_once", [8, 400])
@settings(max_examples=20)
@given(
    st.dictionaries(st.sampled_from([*BEES, *VIOLIN, *SOLAR]), st.sampled_from(["a", "b", None]))
)
def test_decisions_always_hold(small_blocks, monkeypatch, at_once, choices):
    monkeypatch.setattr(grouping, "AT_ONCE", at_once)
    decided = {entry.url: label for entry, label in choices.items()}
    tasks = grouped(timed([*BEES, *VIOLIN, *SOLAR]), None, decided=decided)
    task_of = {key: task for task in tasks for key in task}
    for key, label in decided.items():
        together = {other for other in task_of.get(key, {key}) if other in decided}
        assert together == {k for k in decided if k == key or (label and decided[k] == label)}
        assert label or key not in task_of


@settings(max_examples=40)
@given(
    st.lists(
        st.builds(
            Entry,
            url=st.sampled_from(["", "https://a.test/", "https://a.test/?q=x", "file:///b"]),
            title=st.sampled_from(["?", "Sign in", "Bees", "Bees - Search", "蜂"]),
            time=st.none() | st.sampled_from([0.0, 0.5, 60.0, 2e9]),
        ),
        max_size=8,
    )
)
@pytest.mark.filterwarnings("error")
def test_any_trace_gives_disjoint_tasks_and_the_same_each_time(encoder, entries):
    pages, visits = observe(entries, encoder)
    tasks = group(pages, visits, shipped())
    keys = [key for task in tasks for key in task]
    assert len(keys) == len(set(keys))
    assert tasks == group(pages, visits, shipped())
    assert {key for task in replayed(entries, encoder) for key in task} <= {p.key for p in pages}


def test_hundreds_of_identical_pages_are_one_task():
    random = Random(0)
    entries = [Entry(f"https://a.test/{random.random()}", "Honey bee hive") for _ in range(600)]
    assert grouped(entries, None) == sets(entries)
