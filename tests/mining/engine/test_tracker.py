from dataclasses import replace

import pytest

from tabkin_mining.describe import describe
from tabkin_mining.live import archive, focus, memory
from tabkin_mining.records import Entry, Visit
from tabkin_mining.tracker import profile_of
from tests.mining.engine.material import (
    START,
    browse,
    in_turn,
    sets,
    tasks_in,
    timed,
    topic,
    tracker,
)

BEES, VIOLIN, SOLAR, STRAYS = map(topic, ("bees", "violin", "solar", "strays"))
DAY = 86_400


def test_a_task_keeps_the_id_of_its_first_page(encoder):
    shown = browse(tracker(), timed(in_turn(BEES, VIOLIN, SOLAR), 2), encoder)
    assert shown == ["t1", "t2", "t3"] * 4


def test_settle_reports_only_changes(encoder):
    live = tracker()
    live.see(describe(BEES, encoder))
    assert live.settle() == {entry.url: "t1" for entry in BEES}
    live.visit(Visit(BEES[0].url, START))
    assert live.settle() == live.settle(afresh=True) == {}


def test_a_page_is_placed_again_once_its_text_is_known(encoder):
    live = tracker()
    note = replace(SOLAR[3], title="Notes on the honey bee hive")
    browse(live, timed([*SOLAR[:3], *BEES, replace(note, text="")]), encoder)
    assert live.members[note.url] == live.members[BEES[0].url]
    live.see(describe([SOLAR[3]], encoder))
    assert live.settle() == {note.url: live.members[SOLAR[0].url]}


@pytest.mark.parametrize(
    "hub",
    [
        Entry("https://mail.test/u/0", "Inbox (4) - Mail"),
        Entry("https://www.google.com/", "Google"),
        Entry("https://id.test/login", "Welcome"),
    ],
)
def test_a_hub_does_not_switch_the_current_task(hub, encoder):
    trace = [*BEES[:2], hub, *BEES[2:], *SOLAR[:2], hub, *SOLAR[2:], BEES[0], hub]
    assert browse(tracker(), timed(trace), encoder) == ["t1"] * 5 + ["t2"] * 5 + ["t1"] * 2


def test_a_page_that_is_an_aside_from_several_tasks_becomes_a_hub(encoder):
    clock = Entry("https://clock.test/", "World clock")
    trace = [entry for task in (BEES, SOLAR, VIOLIN) for entry in (*task[:3], clock, task[3])]
    *_, before, aside, after = browse(tracker(), timed(trace), encoder)
    assert before == aside == after


def test_peek_foretells_a_switch_and_changes_nothing(encoder):
    live = tracker()
    browse(live, timed([*BEES, *SOLAR]), encoder)
    foretold = live.peek(BEES[1].url, START + 300)
    assert (foretold.task, live.current.task) == ("t1", "t2")
    assert 0.5 < foretold.confidence <= 1
    assert live.peek("https://unknown.test/", START) is None
    assert browse(live, timed(BEES[1:2], start=START + 300), encoder) == ["t1"]


@pytest.mark.parametrize("encoded", [True, False])
def test_a_task_resumed_days_later_gets_its_old_id(encoder, encoded):
    encoder = encoder if encoded else None
    earlier = tracker("old")
    browse(earlier, timed([*BEES[:3], *VIOLIN[:3]]), encoder)
    profiles = {task: earlier.profile(task) for task in ("old1", "old2")}
    assert all(len(profile) <= 1024 for profile in profiles.values())
    later = timed([SOLAR[0], SOLAR[1], BEES[3], VIOLIN[3]], 600, START + 9 * DAY)
    assert browse(tracker(profiles=profiles), later, encoder) == ["t1", "t1", "old1", "old2"]


def test_many_tabs_at_once_resume_a_task_too(encoder, monkeypatch):
    monkeypatch.setattr("tabkin_mining.tracker.FEW", 2)
    live = tracker(profiles={"old": profile_of(describe(BEES[:2], encoder))})
    live.see(describe([*BEES[2:], *SOLAR], encoder))
    assert list(live.settle().values()) == ["old"] * 2 + ["t1"] * 4


def test_decisions_hold_against_the_model(encoder):
    decided = {BEES[0].url: "mine", SOLAR[0].url: None}
    live = tracker(pages=describe([BEES[0], SOLAR[0]], encoder), decided=decided)
    browse(live, timed([*BEES, *SOLAR]), encoder)
    live.settle(afresh=True)
    assert tasks_in(live) == sets(BEES, SOLAR[1:])
    assert live.members[BEES[3].url] == "mine"
    assert live.peek(SOLAR[0].url, START + 999).task is None


def test_grouping_afresh_mends_wrong_tasks_and_keeps_the_larger_id(encoder):
    pages = describe([*BEES, *SOLAR[:3]], encoder)
    live = tracker(pages=pages, members={page.key: "all" for page in pages})
    assert live.settle() == {}
    assert live.settle(afresh=True) == {entry.url: "t1" for entry in SOLAR[:3]}


def test_last_access_and_recalled_visits_are_evidence(encoder):
    blank = Entry("https://files.test/8841", "scan0042")
    live = tracker()
    live.see(describe([*BEES, *SOLAR, blank], encoder))
    live.set_open([Visit(entry.url, entry.time) for entry in timed(BEES)])
    history = timed(in_turn(SOLAR, [blank] * 3), start=START + DAY)
    live.recall([Visit(entry.url, entry.time) for entry in reversed(history)])
    live.settle()
    assert tasks_in(live) == sets(BEES, [*SOLAR, blank])


def test_an_opener_places_a_blank_page_but_not_one_on_another_subject(encoder):
    blank = Entry("https://files.test/8841", "scan0042")
    opened = [replace(entry, opener=BEES[0].url) for entry in (blank, STRAYS[2])]
    live = tracker()
    browse(live, timed([*BEES, *SOLAR, *VIOLIN, *opened], 600), encoder)
    assert tasks_in(live) == sets([*BEES, blank], SOLAR, VIOLIN)


def test_the_working_set_stays_bounded_and_what_left_it_can_be_resumed(monkeypatch, encoder):
    for module, name, value in (
        (memory, "CAPACITY", 20),
        (memory, "SLACK", 5),
        (focus, "RECENT", 10),
        (archive, "CAPACITY", 200),
    ):
        monkeypatch.setattr(module, name, value)
    live = tracker()
    first = browse(live, timed([*BEES[:3], *SOLAR[:3]]), encoder)
    live.set_open([Visit(SOLAR[0].url)])
    others = [Entry(f"https://o{at}.test/", f"Topic{at} item{at}") for at in range(80)]
    browse(live, timed(others, DAY / 3, START + DAY), encoder)
    assert len(live.pages) <= 27
    assert set(live.members) <= set(live.pages)
    assert BEES[0].url not in live.pages
    resumed = timed([BEES[3], SOLAR[3]], DAY, START + 40 * DAY)
    assert browse(live, resumed, encoder) == [first[0], first[3]]


def test_why_gives_only_true_reasons(encoder):
    live = tracker()
    opened = replace(BEES[1], opener=BEES[0].url)
    browse(live, timed([BEES[0], opened, BEES[0], *BEES[2:], *SOLAR, STRAYS[0]]), encoder)
    reasons = {reason["kind"]: reason for reason in live.why(opened.url)}
    assert next(iter(reasons.values())) == {"kind": "opener", "title": BEES[0].title}
    assert {"hive", "colony"} <= set(reasons["terms"]["terms"])
    assert reasons["switches"]["count"] == 2
    assert "site" not in reasons
    assert live.why(STRAYS[0].url) == live.why("https://unknown.test/") == []


@pytest.mark.parametrize("pace", [0.3, 40])
def test_a_link_from_one_task_into_another_does_not_glue_them_together(pace, encoder):
    live = tracker()
    browse(live, timed([*BEES[:2], *SOLAR[:2], BEES[0]], pace), encoder)
    before = dict(live.members)
    link = replace(SOLAR[3], title="Solar panels and a home battery", opener=BEES[0].url)
    for seen in (replace(link, text=""), link):
        browse(live, [replace(seen, time=START + 5 * pace)], encoder)
        assert before.items() <= live.members.items()
    assert tasks_in(live) == sets(BEES[:2], [*SOLAR[:2], link])
