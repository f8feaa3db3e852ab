"""Pages for simulated browsing. A phrase always gives the same few, so that few need encoding."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase
from urllib.parse import quote_plus

from tabkin_mining.describe import ENCODED_CHARS
from tabkin_mining.records import Entry
from tabkin_mining.training.simulation import places, subjects

MODIFIERS = str.split("best free cheap online new top help info pictures 2024 uk list tips")
HEADLINES = ("{}", "{}", "{} explained", "A guide to {}", "{}: what to know", "10 tips on {}")
SITES = str.split("Wikipedia YouTube Reddit Medium Quora Answers Herald Compass Almanac")
# How a site marks its titles.
PATTERNS = ("{0} - {1}", "{0} | {1}", "{1}: {0}", "{0} on {1}", "{0} {1}", "{0}")
FILLER = str.split("""people time good first make need find work way different example number
information page often help right home available following better start change read""")
TOOL_PAGES = re.split(
    r",\s",
    """Home, Dashboard, Overview, Settings, Search results, Edit, Details, Untitled, Share,
Notifications, Messages, Preview, Profile, Downloads, New item, Recent, Report, Form""",
)
TOOLS = str.split("Portal Intranet Drive Planner Workspace Desk Registry Studio Boards Library")
ALPHABETS = (
    "абцдефгхижклмнопщрстувшчыз",
    "アバチデエフグハイジカルムンオプクラストウヴワキヤズ",
    "epzgiwkjuhcrnmabxlvdyfsqot",
)
HUBS = (
    Entry("https://www.google.com/", "Google"),
    Entry("https://mail.example.com/#inbox", "Inbox - Mail"),
    Entry("https://login.example.com/", "Sign in"),
    Entry("https://chat.example.com/", "Chat"),
    Entry("https://calendar.example.com/", "This week - Calendar"),
    Entry("https://translate.example.com/", "Translate"),
)


@dataclass(frozen=True)
class Subject:
    field: str
    phrases: tuple[str, ...]
    words: tuple[str, ...]


def _records(text: str) -> Iterator[tuple[str, str]]:
    for line in text.replace("\n ", " ").strip().splitlines():
        name, _, rest = line.partition(": ")
        yield name, rest


SUBJECTS = [
    Subject(field, tuple(rest.split(" | ")[0].split("; ")), tuple(rest.split(" | ")[1].split()))
    for field, rest in _records(subjects.TEXT)
]
PLACES = [
    [
        Entry(f"https://{site}/{quote_plus(title.split()[0].lower())}", title)
        for site, title in (place.split(", ", 1) for place in rest.split("; "))
    ]
    for _, rest in _records(places.TEXT)
]


def query(phrase: str, wording: int) -> str:
    """The phrase as typed (0), with a word more (1) or mistyped (2)."""
    random = Random(phrase)
    at = random.randrange(1, len(phrase))
    longer = f"{phrase} {random.choice(MODIFIERS)}"
    return (phrase, longer, phrase[:at] + phrase[at + 1 :])[wording]


def search(text: str) -> Entry:
    return Entry(f"https://search.example/?q={quote_plus(text)}", f"{text} - Search")


def article(subject: Subject, phrase: str, version: int, read: bool) -> Entry:
    random = Random(f"{phrase}{version}")
    # The second version's title often says little of its subject.
    topic = random.choice(subject.words) if version and random.random() < 0.4 else phrase
    headline = random.choice(HEADLINES).format(topic).capitalize()
    own = f"{random.choice(subject.words)}{random.choice(('hub', 'world', 'ly'))}".capitalize()
    site = random.choice((own, own, f"{subject.field.capitalize()} Daily", random.choice(SITES)))
    path = quote_plus(headline.lower()) if random.random() < 0.6 else random.randrange(10**6)
    url = f"https://{site.lower().replace(' ', '')}.example/{path}"
    title = headline + random.choice((f" - {site}", f" | {site}", ""))
    return Entry(url, title, text=_text(subject, phrase, random) if read else "")


def tool_page(tool: str, random: Random) -> Entry:
    name = random.choice(TOOL_PAGES)
    return Entry(f"https://{tool.lower()}.example/{quote_plus(name)}", f"{name} - {tool}")


def on_site(entry: Entry, site: str = "Wiki", pattern: str = PATTERNS[0]) -> Entry:
    url = f"https://{site.lower()}.example/{zlib.crc32(entry.url.encode())}"
    return replace(entry, url=url, title=pattern.format(re.sub(r" [-|] .*", "", entry.title), site))


def foreign(entry: Entry, alphabet: str | None) -> Entry:
    """In other letters, which the encoder understands no better than most languages."""
    if alphabet is None:
        return entry
    letters = str.maketrans(ascii_lowercase, alphabet)
    title, text = (each.lower().translate(letters) for each in (entry.title, entry.text))
    url = entry.url and f"{'/'.join(entry.url.split('/')[:3])}/{zlib.crc32(entry.url.encode())}"
    return replace(entry, url=url, title=title, text=text)


def _text(subject: Subject, phrase: str, random: Random) -> str:
    """Words only: some of the subject's, some of the page's own, and some of any page."""
    vocabulary = [
        *phrase.split(),
        *random.sample(subject.words, random.randint(1, 3)),
        random.choice(subject.phrases[0].split()),
        *random.sample(FILLER, random.randint(0, 2)),
        *(random.choice(other.words) for other in random.sample(SUBJECTS, 2)),
    ]
    said = " ".join(random.sample(vocabulary, len(vocabulary)))
    # Words that no other page has dilute the terms, from beyond what the encoder reads.
    own = ("".join(random.choices(ascii_lowercase, k=7)) for _ in range(random.randint(0, 40)))
    return f"{said}{' ' * 2 * ENCODED_CHARS}{' '.join(own)}"
