from tabkin_mining.describe import describe
from tabkin_mining.live.memory import Memory
from tabkin_mining.records import Entry, Visit
from tabkin_mining.signals.switches import switch_graph
from tabkin_mining.stream import VISITS_PER_PAGE, WHOLE_VISITS, Stream
from tabkin_mining.working_set import WorkingSet

PAGES = describe([Entry(title=title) for title in ("Source", "Draft", "Notes")], None)
SOURCE, DRAFT, NOTES = (page.key for page in PAGES)


def remembered(keys):
    """The working set that the tracker has after these visits, a minute apart."""
    memory = Memory()
    for page in PAGES:
        memory.add(page)
    for minute, key in enumerate(keys):
        memory.record(Visit(key, 60.0 * minute))
    return WorkingSet(PAGES, memory.visits(memory.pages))


def test_long_work_on_a_document_is_no_pause_and_keeps_its_early_sources():
    ws = remembered([SOURCE, *[DRAFT, NOTES] * 40])
    assert ws.derived(Stream).gaps.max() == 60
    assert switch_graph(ws)[0, 1] > 0


def test_older_visits_are_thinned_out():
    keys = [SOURCE] * 50 + [DRAFT, NOTES] * WHOLE_VISITS
    whole = WorkingSet(PAGES, [Visit(key, 60.0 * minute) for minute, key in enumerate(keys)])
    assert len(remembered(keys).visits) < len(keys) - WHOLE_VISITS / 2
    for ws in (whole, remembered(keys)):
        assert ws.derived(Stream).counts.tolist() == [VISITS_PER_PAGE, *[WHOLE_VISITS / 2] * 2]
