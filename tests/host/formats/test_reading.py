import json
import re

import pytest

from tabkin.errors import TabkinError
from tabkin.formats import reading, source, trace

A, B, C = "https://a.test/x?p=1&region=2", "https://b.test/y_(z)", "https://c.test/"
TRIP = [("Trip", A, "Café, 東京"), ("Trip", B, "Tram | Carris"), (None, C, "Weather")]
CSV = f'Task,Title,URL\nTrip,"Café, 東京",{A}\nTrip,Tram | Carris,{B}\n,Weather,{C}\n'
TABS = [{"url": url, "title": title} for _, url, title in TRIP]


def rows(content, name="file"):
    data = content if isinstance(content, bytes) else content.encode()
    found = reading.read_bytes(name, data)
    grouped = [(task.name, link.url, link.title) for task in found.tasks for link in task.pages]
    return grouped + [(None, link.url, link.title) for link in found.ungrouped]


def session(name, tabs, **more):
    return {"name": name, "tag": [], "windows": {"7": dict(enumerate(tabs))}, **more}


SAME = {
    "csv": CSV,
    "csv from a German spreadsheet": (
        f"sep=;\r\nMeine Links;;\r\n;;\r\n URL ;Titel;FOLDER;Notiz\r\n{A}; Café, 東京 ;Trip;\r\n"
        f";;;\r\n{B};Tram | Carris;Trip;x;\r\n{C};Weather\r\n"
    ),
    "csv as Unicode text": CSV.replace('"', "")
    .replace(",", "\t")
    .replace("\t ", ", ")
    .encode("utf-16"),
    "csv with a mark and old line ends": CSV.replace("\n", "\r").encode("utf-8-sig"),
    "csv joined from two files": CSV.replace("\n,", "\nTask,Title,URL\n,"),
    "markdown": f"[Weather]({C})\n\n# Notes\n## Trip ##\n* [ ] [**Café, 東京**](<{A}> 'tip') "
    f"![logo](https://img.test/a.png) [top](#top)\n1. Tram | Carris: {B}.\n",
    "markdown with references": f"- Weather <{C}>\n\nTrip\n====\nSee [Café, 東京][1].\n\n"
    f"[1]: {A}\n[Tram | Carris]: {B}\n",
    "bookmarks": f"""<!doctype netscape-bookmark-file-1><dl><p>
        <dt><h3 personal_toolbar_folder="true">Bar</h3><dl><p>
        <dt><h3>Trip</h3><dd>A note<dl><dt><a href='{A}' icon="a>b">Caf&eacute;,
            &#x6771;京</a><!-- <a href="https://gone.test/">Gone</a> -->
        <dt><a href="place:sort=8">Recent</a><dt><a href={B}>Tram | Carris</dl>
        <dt><a href="{C}" add_date="soon">Weather</a></dl></dl>""",
    "tabkin": json.dumps({"Tasks": [{"name": "Trip", "pages": TABS[:2]}], "ungrouped": TABS[2:]}),
    "tab session manager groups": json.dumps(
        [
            session(
                "Monday",
                [TABS[1] | {"groupId": 5, "index": 1}, TABS[0] | {"groupId": 5}, TABS[2]],
                tabGroups=[{"id": 5, "title": "Trip", "color": "red"}],
            )
        ]
    ),
    "tab session manager sessions": json.dumps(
        [session("Trip", TABS[:2]), session("Auto Saved", TABS[2:], tag=["regular"])], indent=2
    ),
    "session buddy 3": json.dumps(
        {
            "sessions": [
                {"type": "current", "name": None, "windows": [{"tabs": TABS[2:]}]},
                {"name": "Trip", "windows": [{"tabs": TABS[:1]}, {"tabs": TABS[1:2]}]},
            ]
        }
    ),
    "session buddy 4": json.dumps(
        {"collections": [{"folders": [{"title": "Trip", "links": TABS[:2]}, {"links": TABS[2:]}]}]}
    ),
}


@pytest.mark.parametrize("kind", SAME)
def test_a_file_is_recognised_and_read_however_it_was_saved(kind):
    assert rows(SAME[kind]) == TRIP


def test_toby_prefers_the_users_own_title():
    cards = [{"url": A, "title": "Old", "customTitle": "Mine"}, TABS[2] | {"customTitle": ""}]
    text = json.dumps({"version": 3, "lists": [{"title": "Trip", "cards": cards}]})
    assert rows(text) == [("Trip", A, "Mine"), ("Trip", C, "Weather")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{A} | One | Two\n{B}\n", [(None, A, "One | Two"), (None, B, "")]),
        (f"{A} | 1\n{B} |\n \n{C} | 3", [("", A, "1"), ("", B, ""), (None, C, "3")]),
        (f"{A}\n\n{B}\n\n", [(None, A, ""), (None, B, "")]),
        (f"Trip:\n{A}\n{B}\n", [("Trip", A, ""), ("Trip", B, "")]),
        (f"One\n{A}\n\nTwo\n{B}\n", [(None, A, "One"), (None, B, "Two")]),
        (
            f"# saved\n{A} | 1\nTwo - {B}\n{C}\t3",
            [(None, A, "1"), (None, B, "Two"), (None, C, "3")],
        ),
        ("www.a.test/x\nabout:blank\n", [(None, "www.a.test/x", ""), (None, "about:blank", "")]),
        (f"Links\n{A} | 1\n{B}\n", [("Links", A, "1"), ("Links", B, "")]),
        (f"url\n{A}\n", [(None, A, "")]),
        (json.dumps([A, TABS[2]]), [(None, A, ""), (None, C, "Weather")]),
        (json.dumps(TABS[2], indent=1), [(None, C, "Weather")]),
        (" \n\t\n", []),
    ],
)
def test_lists_as_people_type_them(text, expected):
    assert rows(text) == expected


def test_folders_of_one_name_are_told_apart_at_any_depth():
    folder = '<DT><H3>{}</H3><DL><p><DT><H3>Docs</H3><DL><p><DT><A HREF="{}">x</A></DL></DL>'
    text = "<DL>" * 500 + folder.format("Rust", A) + folder.format("Go", B) + "</DL>" * 500
    assert [name for name, _, _ in rows(text)] == ["Rust / Docs", "Go / Docs"]


@pytest.mark.parametrize(
    "time",
    [1709285400, "1709285400", 1709285400000, "2024-03-01T09:30:00Z", "2024-03-01 15:00+0530"],
)
def test_a_time_may_be_written_in_several_ways(tmp_path, time):
    path = tmp_path / "trace.jsonl"
    path.write_text(json.dumps({"URL": A, "Time": time, "dwell": "2.5", "tab": 0, "task": 7}))
    (entry,) = trace.read(path)
    assert (entry.time, entry.dwell, entry.tab, entry.task) == (1709285400, 2.5, "0", "7")


def test_half_an_emoji_and_a_missing_number_do_not_spoil_a_trace():
    text = '{"title": "Cut \\ud83d", "dwell": NaN}\n\n{"title": "Next", "url": null}\n'
    assert rows(text) == [(None, "", "Cut \ufffd"), (None, "", "Next")]


def test_lines_are_counted_across_chunks_of_a_large_file():
    text = f"{A} | 東京\r\n" * 9000 + "oops\r\n"
    for encoding in ("utf-8", "utf-16"):
        with pytest.raises(TabkinError, match="line 9001: 'oops'"):
            rows(text.encode(encoding))


GOOD = json.dumps(TABS[0]) + "\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GOOD + "\n" + GOOD + "{oops}\n", "line 4: this is not valid JSON"),
        ("oops\n" + GOOD * 2, "line 1: this is not valid JSON: Expecting value at 'oops'"),
        (GOOD + '{"time": 5}', 'line 2: a visit needs a "url" or a "title"'),
        (GOOD + '{"url": "a", "time": "01/02/2024"}', "line 2: '01/02/2024' is not a time"),
        (GOOD + '{"url": "a", "dwell": -1}', 'line 2: "dwell" is'),
        (GOOD + '{"url": ["a"]}', "line 2: a value has the wrong type"),
        ('{"tasks": [{"name": "A",\n"pages": [', "line 2: this is not valid JSON: it is cut short"),
        ('{"version": 2, "tasks": 0}', "version 2; update Tabkin"),
        ('{"roots": {}}', "this JSON is not from Tabkin"),
        ('[{"a":' * 50_000, "nested too deeply"),
        (f"{A}\nnot \x1b[2J one\n{B}", "line 2: 'not \\x1b[2J one' is not an address"),
        (f"URL,Title\n{A},One\n{B},Two, three", "line 3: 3 cells under 2 headers"),
        (f'URL,Title\n{A},"One\n{B},Two', "line 2: a quotation mark is not closed"),
        (f"URL,Title\nOne two,{A}", "line 2: 'One two' is not an address"),
        (f"URL,Title\n{A},One\n{B},Café".encode("cp1252"), "line 3: this is not UTF-8"),
        (b"PK\x03\x04\x14\x00\xff\xfe", '"CSV UTF-8"'),
        (f'<DL><DT><H3>A</H3><DL><DT><A HREF="{A}">One', "cut short"),
        ("Dear diary,\nnothing here.", "none of the formats"),
        ("# Notes\nNothing here.", "none of the formats"),
        (f'<?xml version="1.0"?>\n<opml><outline url="{A}"/></opml>', "none of the formats"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(content, message):
    with pytest.raises(TabkinError, match=f"^file.*{re.escape(message)}"):
        rows(content)


def test_a_table_without_headers_is_not_taken_for_a_list():
    with pytest.raises(TabkinError, match="no row names the columns"):
        rows(f"{A},One\n{B},Two\n", "links.CSV")


def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch):
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate((source.MAX_MEGABYTES + 1) * 10**6)
    with pytest.raises(TabkinError, match="more than 500 MB") as refusal:
        reading.read(huge)
    assert refusal.value.code == "too_large"
    monkeypatch.setattr(reading, "MAX_PAGES", 2)
    monkeypatch.setattr(trace, "MAX_VISITS", 2)
    with pytest.raises(TabkinError, match="more than 2 pages"):
        rows(CSV)
    with pytest.raises(TabkinError, match="more than 2 visits"):
        rows(GOOD * 3)
