"""From a task's best phrases to names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from tabkin_mining.names.phrases import Phrase, Stems
from tabkin_mining.names.subject import MAX_CHARS, RECURS, Subject, fits
from tabkin_mining.records import Page

# How strong a second word must be beside the first: to narrow it down, and to stand beside it.
NARROWS, EQUALS = 0.25, 0.6
# A name this much weaker than the best is worse than the best with a number.
RUNNER_UP = 0.02


def names_for(subject: Subject, pages: Sequence[Page]) -> Iterator[str]:
    """Names from the best on, without end."""
    base = ""
    for name in map(_capitalised, filter(fits, _wordings(subject))):
        base = base or " ".join(name.replace(" & ", " ").split()[:2])
        yield name
    if not base:
        sites = Counter(page.site.split()[0][:MAX_CHARS] for page in pages if page.site.strip())
        yield (base := _capitalised(max(sites, key=sites.__getitem__, default="Task")))
    yield from (f"{base} {number}" for number in count(2))


def _wordings(subject: Subject) -> Iterator[str]:
    least = RUNNER_UP * max(subject.scores.values(), default=0)
    for stems, score in subject.scores.items():
        if score >= least:
            yield from _with_partner(stems, subject) if len(stems) == 1 else ()
            yield subject.spelling(stems)


def _with_partner(stems: Stems, subject: Subject) -> Iterator[str]:
    """A lone word gains a second that is nearly as strong: "Lisbon hotels", "Flights & hotels"."""
    lead, scores = subject.phrases[stems], subject.scores
    for other, score in scores.items():
        partner = subject.phrases[other]
        if score < NARROWS * scores[stems]:
            return
        if len(other) > 1 or other[0][:4] == stems[0][:4] or partner.support < RECURS:
            continue
        equal = score >= EQUALS * scores[stems]
        joined = [both for both in ((*other, *stems), (*stems, *other)) if both in scores]
        first, second = subject.spelling(stems), subject.spelling(other)
        if joined and (equal or _mostly_with(lead, partner)):
            yield subject.spelling(max(joined, key=scores.__getitem__))
        elif "" not in lead.after & partner.after:
            continue  # A word that never ends a phrase is seldom a noun.
        elif _mostly_with(lead, partner) and _narrows(first, second):
            yield f"{first} {second}"
        elif equal and (first[-1] == second[-1] == "s" or not _mostly_with(partner, lead)):
            yield f"{first} & {second}"


def _mostly_with(phrase: Phrase, other: Phrase) -> bool:
    return 2 * len(phrase.weights.keys() & other.weights.keys()) >= len(phrase.weights)


def _narrows(first: str, second: str) -> bool:
    """In English, a proper name takes a common noun after it."""
    return first.istitle() and second.islower() and (first + second).isascii()


def _capitalised(name: str) -> str:
    """With a capital first, unless its first word has its own way: "iPhone"."""
    return name[0].upper() + name[1:] if name.split()[0].islower() else name
