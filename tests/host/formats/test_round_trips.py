import csv
import io
import json
import re

import lxml.html
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tabkin import formats
from tabkin.collection import Collection, Link, Task
from tabkin.formats import FORMATS, reading

TRICKY = [
    *("<script>", "</A>", "<DL>", "<code>", "<!--", "&amp;", "&#10;", "&region=", "](", "![", "**"),
    *(" | ", "=1+1", "'", "'=", '"', ",", ";", "\\", "`", "# ", "- ", "1. ", "\r\n", "\n\n", "\t"),
    *(
        " ",
        "\x00",
        "\x1b[2J",
        "\u2028",
        "\ufeff",
        "👩‍🎨",
        "https://other.test/",
        "Ungrouped",
        "URL",
    ),
]
texts = st.lists(st.sampled_from(TRICKY) | st.text(max_size=4), max_size=5).map("".join)
names = texts.filter(str.strip)
web = texts.map(lambda text: "https://site.test/" + re.sub(r"[\x00-\x1f]", "", text).strip())
scripts = st.sampled_from(["javascript:alert(1)", "JavaScript:a('<b>')", "data:text/html,<p>"])
links = st.builds(Link, web | scripts, texts) | st.builds(Link, st.just(""), names)


@st.composite
def collections(draw):
    pages = draw(st.lists(links, min_size=1, max_size=6, unique_by=lambda link: link.identity))
    tasks = [Task(name, id=f"t{n}") for n, name in enumerate(draw(st.sets(names, max_size=3)))]
    collection = Collection(sorted(tasks, key=lambda task: task.name))
    for link in pages:
        places = [collection.ungrouped, *(task.pages for task in collection.tasks)]
        places[draw(st.integers(0, len(tasks)))].append(link)
    collection.tasks = [task for task in collection.tasks if task.pages]
    return collection


def written(collection, format):
    return "".join(formats.write(collection, format))


def read_back(collection, format):
    return reading.read_bytes("no-extension", written(collection, format).encode())


def pairs(links):
    return [(link.url, link.title) for link in links]


def outline(collection):
    return [(t.name, pairs(t.pages)) for t in collection.tasks], pairs(collection.ungrouped)


@pytest.mark.parametrize("format", ["json", "markdown", "csv", "bookmarks", "tsm"])
@given(collection=collections())
@example(collection=Collection([Task("Ungrouped", [Link("https://a.test/", "https://a.test/")])]))
def test_tasks_names_addresses_and_titles_read_back_whatever_they_hold(format, collection):
    assert outline(read_back(collection, format)) == outline(collection)


@given(collections())
def test_a_trace_reads_back_with_its_labels(collection):
    visits = read_back(collection, "trace").visits
    assert pairs(visits) == pairs(collection.links())
    labels = [task.name for task in collection.tasks for _ in task.pages]
    assert [visit.task for visit in visits] == labels + [None] * len(collection.ungrouped)


@given(collections())
def test_onetab_reads_back_but_for_what_a_line_cannot_hold(collection):
    def on_a_line(link):
        title = re.sub(r"[\x00-\x08\n-\x1f]", " ", link.title).strip(" \t")
        return link.url.replace("%7C", "|"), title

    expected = [pair for pair in map(on_a_line, collection.links()) if "".join(pair).strip()]
    assert sorted(map(on_a_line, read_back(collection, "onetab").links())) == sorted(expected)


@given(collections())
def test_rendered_markdown_and_html_link_only_to_the_web_and_hold_no_markup_of_a_title(collection):
    rendered = MarkdownIt().render(written(collection, "markdown"))
    allowed = {"html", "head", "meta", "title", "body", "h1", "h2", "h3", "dl", "dt", "p"}
    for html in (rendered, written(collection, "bookmarks")):
        page = lxml.html.document_fromstring(html)
        assert {node.tag for node in page.iter()} <= allowed | {"ul", "li", "a", "code"}
        targets = page.xpath("//@href")
        assert all(target.startswith("https://site.test/") for target in targets)
        assert len(targets) == sum(link.url.startswith("https") for link in collection.links())


def test_markdown_shows_a_title_as_it_is():
    title = "*a* _b_ `c` [d](e) <i>f</i> &amp; ~~g~~ \\"
    text = written(Collection([Task(title, [Link("https://a.test/(x", title)])]), "markdown")
    page = lxml.html.fromstring(MarkdownIt().render(text))
    assert page.xpath("//h2/text()") == page.xpath("//a/text()") == [title]
    assert page.xpath("//@href") == ["https://a.test/(x"]


@given(collections())
def test_no_csv_cell_could_be_a_formula(collection):
    rows = list(csv.reader(io.StringIO(written(collection, "csv"), newline="")))
    assert len(rows) == 1 + len(list(collection.links()))
    assert not any(re.match(r"\s*[=+\-@]|[\t\r]", cell) for row in rows for cell in row)


def test_a_session_has_what_tab_session_manager_requires():
    task = Task("Trip", [Link("https://a.test/", "A"), Link("https://b.test/")], color="red")
    (session,) = json.loads(written(Collection([task]), "tsm"))
    assert (session["name"], session["tabsNumber"], session["tag"]) == ("Trip", 2, [])
    assert min(session["date"], session["sessionStartTime"]) > 1e12
    (group,) = session["tabGroups"]
    tabs = session["windows"][str(group["windowId"])].values()
    assert (group["title"], group["color"]) == ("Trip", "red")
    assert [tab["groupId"] for tab in tabs] == [group["id"]] * 2
    assert group["id"] > 0


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_export_reads_back_empty(format):
    assert outline(read_back(Collection(), format)) == ([], [])
