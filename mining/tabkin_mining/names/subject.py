"""What a task's pages are about: the strength of each word, and the phrases that they form."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from tabkin_mining.names.titles import Run, Weighted
from tabkin_mining.records import Page
from tabkin_mining.words import words

MAX_WORDS = 3
MAX_CHARS = 30
MAX_HAN = 8
IN_TEXT = 0.5  # What a word counts on a page that has it in the text or address only.
ONCE = 0.75  # Of a word's first title, this much is put down to chance.
OUTSIDE = 1.5
FRAGMENT = 0.6

Stems = tuple[str, ...]


@dataclass(frozen=True)
class Background:
    """How many of all `pages` hold each term."""

    pages: int
    holding: Counter[str]


@dataclass
class Phrase:
    spellings: Counter[str] = field(default_factory=Counter)
    # By page, how far the phrase is that page's own and not its site's.
    weights: dict[int, float] = field(default_factory=dict)
    # The neighbouring words; empty at the edge of a run.
    before: set[str] = field(default_factory=set)
    after: set[str] = field(default_factory=set)
    vague: bool = False

    @property
    def support(self) -> float:
        return sum(self.weights.values())

    @property
    def whole(self) -> bool:
        """False for a piece of something longer, which always has the same neighbour."""
        return all("" in side or len(side) > 1 for side in (self.before, self.after))

    @property
    def spelling(self) -> str:
        """The commonest; of equals the shortest (least inflected), then with fewest capitals."""
        return min(
            self.spellings, key=lambda s: (-self.spellings[s], len(s), sum(map(str.isupper, s[1:])))
        )


class Subject:
    def __init__(
        self, pages: Sequence[Page], titles: Sequence[Weighted], background: Background
    ) -> None:
        self.phrases: defaultdict[Stems, Phrase] = defaultdict(Phrase)
        for number, title in enumerate(titles):
            for run, weight in title:
                self._add(run, number, weight)
        typical = _typicality(pages)
        self.strength = {
            stems[0]: _strength(phrase, pages, typical, background)
            for stems, phrase in self.phrases.items()
            if len(stems) == 1
        }

    def score(self, stems: Stems) -> float:
        """Each word's strength, in the measure that it occurs in this phrase and not elsewhere."""
        phrase = self.phrases[stems]
        total = sum(
            self.strength[stem] * (phrase.support / self.phrases[stem,].support) ** 0.6
            for stem in stems
        )
        return float(total * (1.0 if phrase.whole else FRAGMENT) / len(stems) ** 0.25)

    def ranked(self) -> list[Stems]:
        return sorted(filter(self._usable, self.phrases), key=self.score, reverse=True)

    def _usable(self, stems: Stems) -> bool:
        phrase = self.phrases[stems]
        text = phrase.spelling
        short = len(text) <= MAX_CHARS and len(words(text)) <= MAX_HAN
        return (
            short and not phrase.vague and not stems[0].isdecimal() and len({*stems}) == len(stems)
        )

    def _add(self, run: Run, number: int, weight: float) -> None:
        stems = ("", *(word.stem for word in run), "")
        for start, end in _spans(len(run)):
            part = run[start:end]
            phrase = self.phrases[stems[start + 1 : end + 1]]
            phrase.spellings["".join(word.gap + word.text for word in part).strip()] += 1
            phrase.weights[number] = max(weight, phrase.weights.get(number, 0.0))
            phrase.before.add(stems[start])
            phrase.after.add(stems[end + 1])
            phrase.vague = all(word.vague for word in part)


def _spans(length: int) -> Iterator[tuple[int, int]]:
    for start in range(length):
        for end in range(start + 1, min(length, start + MAX_WORDS) + 1):
            yield start, end


def _typicality(pages: Sequence[Page]) -> list[float]:
    """Near 1 for each page, and higher the closer it is to the others: this breaks ties."""
    vectors = [page.vector for page in pages if page.vector is not None]
    if len(vectors) < len(pages) or len({len(vector) for vector in vectors}) != 1:
        return [1.0] * len(pages)
    closeness = np.array(vectors) @ np.mean(vectors, axis=0)
    return [float(value) for value in 1 + closeness - closeness.mean()]


def _strength(
    word: Phrase, pages: Sequence[Page], typical: Sequence[float], background: Background
) -> float:
    terms = words(word.spelling)
    wanted = set(terms)
    holders = [number for number, page in enumerate(pages) if page.terms.keys() >= wanted]
    own = max(word.weights.values())
    mentions = sum(number not in word.weights for number in holders) * IN_TEXT * own
    evidence = (word.support + mentions - ONCE * own) * np.mean([typical[n] for n in word.weights])
    inside = max(len(holders), len(word.weights)) / len(pages)
    elsewhere = min((background.holding[term] for term in terms), default=0) - len(holders)
    outside = max(elsewhere, 0) / max(background.pages - len(pages), len(pages))
    return float(evidence * inside / (inside + OUTSIDE * outside) * (0.2 if word.vague else 1.0))
