"""What a task's pages are about: its phrases, ranked as names."""

import heapq
from collections.abc import Sequence

from tabkin_mining.names.phrases import MAX_WORDS, Stems, phrases_of
from tabkin_mining.names.strength import Use
from tabkin_mining.names.titles import Weighted
from tabkin_mining.names.vocabulary import ADJECTIVE
from tabkin_mining.words import words

MAX_CHARS = 30
MAX_PAIRS = 7  # Of characters, where words are not spaced.
LEADS = 6  # A name holds one of this many strongest words.
FRAGMENT, DANGLING = 0.6, 0.4
BY_LENGTH = (1.0, 0.85, 0.68)
RECURS = 1.5  # The support of a phrase that is in more than one title.


class Subject:
    """`scores` holds the phrases that could be names, the best first."""

    def __init__(self, titles: Sequence[Weighted], uses: dict[str, Use]) -> None:
        self._uses = uses
        leads = heapq.nlargest(LEADS, uses, key=lambda stem: uses[stem].strength)
        self.phrases = phrases_of(titles, set(leads))
        scores = {stems: self._score(stems) for stems in self.phrases if self._usable(stems)}
        self.scores = dict(sorted(scores.items(), key=lambda item: -item[1]))

    def spelling(self, stems: Stems) -> str:
        """With the capitals that other titles give its words and a query does not."""
        known = (self._uses[stem].word.text for stem in stems)
        odd = {text.lower(): text for text in known if text[1:] != text[1:].lower()}
        return " ".join(odd.get(part, part) for part in self.phrases[stems].spelling.split())

    def _score(self, stems: Stems) -> float:
        """Each word's strength, in the measure that it occurs in this phrase and not elsewhere."""
        phrase, uses = self.phrases[stems], [self._uses[stem] for stem in stems]
        total = uses[0].strength
        if len(stems) > 1:
            total = sum(use.strength * (phrase.support / use.pages) ** 0.55 for use in uses)
        # An adjective wants its noun: "Graphical".
        dangles = "" not in phrase.after and ADJECTIVE.search(uses[-1].word.text)
        total *= (1.0 if phrase.whole else FRAGMENT) * (DANGLING if dangles else 1.0)
        return total * BY_LENGTH[len(stems) - 1]

    def _usable(self, stems: Stems) -> bool:
        phrase = self.phrases[stems]
        if stems[0].isdecimal() or len({*stems}) < len(stems):
            return False
        vague = all(self._uses[stem].word.vague for stem in stems)
        return not vague and (phrase.support > RECURS or not phrase.linked)


def fits(name: str) -> bool:
    spaced = len(name.split())
    return len(name) <= MAX_CHARS and spaced <= MAX_WORDS and len(words(name)) <= MAX_PAIRS
