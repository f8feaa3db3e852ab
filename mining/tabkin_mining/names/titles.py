"""A title as runs of words, without what its site adds to every title."""

import heapq
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tabkin_mining import boilerplate
from tabkin_mining.describe import TITLE_CHARS, path_words, query_of
from tabkin_mining.keys import plain_title
from tabkin_mining.names.vocabulary import HAN_FILLER, is_filler, is_vague, stem
from tabkin_mining.records import Page
from tabkin_mining.stopwords import meaningful
from tabkin_mining.words import HAN, HIRAGANA, KATAKANA, MARKS, THAI_TO_KHMER, UNSPACED, words

# Chinese sites sign a title with no spaces: "机器学习_百度百科".
SEPARATOR = re.compile(rf"{boilerplate.SEPARATOR.pattern}| : |(?<=[{UNSPACED}])[_-]")
ADDRESS = re.compile(r"\S+@\S+|\S+://\S+|\bwww\.\S+|\.(?:com|org|net|pdf|docx?|xlsx?|pptx?)\b")
LETTERS = rf"(?:[^\W_{UNSPACED}]|[{MARKS}])+"
# A Japanese noun with kana inside it: "引っ越し", "読み方".
COMPOUND = (
    rf"[{HAN}][っきしちみりびいえけめ][{HAN}]{{1,2}}(?![{HAN}])(?:[きしちみりけ](?![てたま]))?"
)
# Joiners keep "Node.js", "E-mail", "C++" and "Tom's" whole; a French elision is dropped.
WORD = re.compile(
    rf"\b(?:[cdjlmnst]|qu)['’](?=\w)|({COMPOUND}|[{HAN}]+|[{KATAKANA}]+|[{THAI_TO_KHMER}]+|[{HIRAGANA}]+"
    rf"|{LETTERS}(?:[-.&]{LETTERS})?(?:\+\+|#)?)(?:['’]\w+)?",
    re.IGNORECASE,
)
GAPS = {"", " ", "/", " of ", " de ", " du ", " au ", " à ", " di ", " d'", " d’"}
PLAIN_WORD = re.compile(rf"[^\W\d{UNSPACED}]{{4,}}")
TEXT_WORDS = 6
MAX_SITE_WORDS = 4
BOILERPLATE, DOUBTFUL = 0.02, 0.4


class Word(NamedTuple):
    """`gap` parts it from the word before: nothing, a space, or a link such as " of ".

    It was `typed` if its title has no capitals.
    """

    text: str
    stem: str
    terms: tuple[str, ...]
    vague: bool
    gap: str
    typed: bool


Run = tuple[Word, ...]
Weighted = list[tuple[Run, float]]


@lru_cache(maxsize=1 << 13)
def word_of(text: str, gap: str, typed: bool = False) -> Word:
    terms = tuple(filter(meaningful, words(text)))
    return Word(text, stem(text.lower()), terms, is_vague(text.lower()), gap, typed)


@lru_cache(maxsize=1 << 11)
def runs(text: str) -> tuple[Run, ...]:
    """The stretches of `text` that no punctuation or filler word interrupts."""
    text = HAN_FILLER.sub(",", ADDRESS.sub(",", unicodedata.normalize("NFKC", text)))
    if text.isupper() and len(text.split()) > 2:
        text = text.lower()
    found: list[list[Word]] = []
    typed, end = text.islower(), 0
    for match in WORD.finditer(text):
        if not match[1] or is_filler(match[1].lower()):
            continue
        gap = text[end : match.start()] if found else ","
        if gap not in GAPS:
            found.append([])
        found[-1].append(word_of(match[1], gap if gap in GAPS else " ", typed))
        end = match.end(1)
    return tuple(map(tuple, found))


def pieces(page: Page) -> tuple[str, ...]:
    return _pieces(page.title or query_of(page.url) or " ".join(path_words(page.url)[-6:]))


def count_pieces(pages: Iterable[Page]) -> Counter[tuple[str, str]]:
    """How many of each site's titles hold each piece beside others."""
    titles = ((page.site, pieces(page)) for page in pages)
    return Counter((site, piece) for site, title in titles if len(title) > 1 for piece in title)


def weighted_runs(
    page: Page, inside: Counter[tuple[str, str]], everywhere: Counter[tuple[str, str]]
) -> Weighted:
    """A page's runs, each with how far it is about the page and not about its site.

    The counters are `count_pieces` of the page's task and of all pages.
    """
    title = pieces(page)
    signed = [_names_site(piece, page.site) for piece in title]
    found: Weighted = []
    for place, piece in enumerate(title):
        last = 0 < place == len(title) - 1
        count = everywhere[page.site, piece]
        if signed[place] or (last and count > 1) or count > inside[page.site, piece] + 1:
            weight = BOILERPLATE
        elif last and not any(signed) and len(piece.split()) <= MAX_SITE_WORDS:
            weight = DOUBTFUL
        else:
            weight = 1.0
        for run in runs(piece):
            # "Amazon.com: Headphones"
            brand = len(run) == 1 and ":" in piece and _names_site(run[0].text, page.site)
            found.append((run, BOILERPLATE if brand else weight))
    return found


def text_runs(page: Page) -> Weighted:
    """The words that a page's text dwells on. Terms of unspaced scripts are pairs, not words."""
    terms = [term for term in page.terms if page.read and PLAIN_WORD.fullmatch(term)]
    frequent = heapq.nlargest(TEXT_WORDS, terms, key=page.terms.__getitem__)
    return [(run, DOUBTFUL) for term in frequent for run in runs(term)]


@lru_cache(maxsize=1 << 11)
def _pieces(title: str) -> tuple[str, ...]:
    parts = SEPARATOR.split(plain_title(title[:TITLE_CHARS]))
    return tuple(part.strip() for part in parts if part.strip())


@lru_cache(maxsize=1 << 10)
def _names_site(piece: str, site: str) -> bool:
    """Whether a short piece spells a part of the host name: "Stack Overflow", "BBC News"."""
    parts = re.findall(r"[^\W_]+", piece.lower())
    if not 0 < len(parts) <= MAX_SITE_WORDS:
        return False
    labels = site.replace("-", "").split(".")
    brands = labels[-3:-1] if len(labels) > 2 and len(labels[-2]) <= 3 else labels[-2:-1]
    squashed = "".join(parts).removeprefix("the")
    return any(
        squashed in (brand.removeprefix("the"), brand + labels[-1])
        or (brand in parts and len(parts) <= 2)
        for brand in brands
    )
