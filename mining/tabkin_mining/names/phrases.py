"""The phrases of up to three words in a task's titles."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from tabkin_mining.names.titles import Run, Weighted

MAX_WORDS = 3
# Russian endings that are seldom those of the nominative.
OBLIQUE = re.compile("(?:[еиуюы]|[оеа]м|[оа][вх]|ого)$")

Stems = tuple[str, ...]


@dataclass(slots=True)
class Phrase:
    occurrences: list[Run] = field(default_factory=list)
    # By page, how far the phrase is that page's own and not its site's.
    weights: dict[int, float] = field(default_factory=dict)
    # The neighbouring words; empty where none adjoins.
    before: set[str] = field(default_factory=set)
    after: set[str] = field(default_factory=set)

    @property
    def support(self) -> float:
        return sum(self.weights.values())

    @property
    def whole(self) -> bool:
        """False for a piece of something longer, which always has the same neighbour."""
        before, after = self.before, self.after
        return ("" in before or len(before) > 1) and ("" in after or len(after) > 1)

    @property
    def linked(self) -> bool:
        return any(word.gap.strip() for word in self.occurrences[0][1:])

    @property
    def spelling(self) -> str:
        """The commonest form, with the fewest capitals that a title with capitals gives it."""
        texts = [
            (run[0].typed, run[0].text + "".join(word.gap + word.text for word in run[1:]))
            for run in self.occurrences
        ]
        forms = Counter(text.lower() for _, text in texts)
        form = min(forms, key=lambda f: (bool(OBLIQUE.search(f)), -forms[f], len(f)))
        cased = [(typed, text) for typed, text in texts if text.lower() == form]
        return min(cased, key=lambda each: (each[0], sum(map(str.isupper, each[1][1:]))))[1]


def phrases_of(titles: Sequence[Weighted], leads: Set[str]) -> dict[Stems, Phrase]:
    """Those that hold one of the stems in `leads`."""
    phrases: dict[Stems, Phrase] = {}
    for number, title in enumerate(titles):
        for run, weight in title:
            stems = tuple(word.stem for word in run)
            for start, end in _spans(stems, leads):
                part = stems[start:end]
                phrase = phrases.get(part) or phrases.setdefault(part, Phrase())
                phrase.occurrences.append(run[start:end])
                phrase.weights[number] = max(weight, phrase.weights.get(number, 0.0))
                phrase.before.add(stems[start - 1] if _adjoins(run, start) else "")
                phrase.after.add(stems[end] if _adjoins(run, end) else "")
    return phrases


def _spans(stems: Stems, leads: Set[str]) -> list[tuple[int, int]]:
    if leads.isdisjoint(stems):
        return []
    return [
        (start, end)
        for start in range(len(stems))
        for end in range(start + 1, min(len(stems), start + MAX_WORDS) + 1)
        if not leads.isdisjoint(stems[start:end])
    ]


def _adjoins(run: Run, place: int) -> bool:
    """Whether the word at `place` follows another with no link such as "of" between."""
    return 0 < place < len(run) and not run[place].gap.strip()
