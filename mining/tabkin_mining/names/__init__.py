"""Names for tasks: the words of their titles that a person might have typed."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import chain

from tabkin_mining.names.han import UNSPACED_WORD, segmented
from tabkin_mining.names.strength import Holding, Use, uses_of
from tabkin_mining.names.subject import Subject
from tabkin_mining.names.titles import Weighted, count_pieces, runs, text_runs, weighted_runs
from tabkin_mining.names.wording import names_for
from tabkin_mining.records import Page

SAMPLE = 30  # Pages read of each task.
TELLING = 0.3  # A word that one title alone has is weaker than this.
OUTDATED = 0.4  # A name goes when its best word is this weak, relative to the task's best.


def name_tasks(
    tasks: Mapping[str, Sequence[Page]],
    names: Mapping[str, str] = {},
    others: Sequence[Page] = (),
    taken: Collection[str] = (),
) -> dict[str, str]:
    """A name for each task, unlike each other and unlike those `taken`.

    A task keeps its name in `names` while that is still apt. `others` are pages outside these
    tasks, which show what is common to all browsing and what sites add to their titles.
    """
    samples = {task: pages[:: math.ceil(len(pages) / SAMPLE) or 1] for task, pages in tasks.items()}
    reader = _Reader([*chain(*samples.values()), *others])
    used = {name.casefold() for name in taken}
    chosen: dict[str, str] = {}
    for task in tasks:
        name = names.get(task)
        if name and name.casefold() not in used and _apt(name, reader.read(samples[task])[1]):
            chosen[task] = name
            used.add(name.casefold())
    # The larger task has the first choice.
    for task in sorted(
        (task for task in tasks if task not in chosen), key=lambda t: -len(tasks[t])
    ):
        choices = names_for(Subject(*reader.read(samples[task])), samples[task])
        chosen[task] = next(name for name in choices if name.casefold() not in used)
        used.add(chosen[task].casefold())
    return {task: chosen[task] for task in tasks}


class _Reader:
    """Reads a task's titles against all pages."""

    def __init__(self, everything: Sequence[Page]) -> None:
        self._holding, self._pieces = Holding.of(everything), count_pieces(everything)

    def read(self, pages: Sequence[Page]) -> tuple[Sequence[Weighted], dict[str, Use]]:
        inside = count_pieces(pages)
        titles = segmented([weighted_runs(page, inside, self._pieces) for page in pages])
        uses = uses_of(pages, titles, self._holding)
        if all(use.strength < TELLING for use in uses.values()):
            # The titles say nothing in common, so the texts must.
            titles = [[*title, *text_runs(page)] for title, page in zip(titles, pages, strict=True)]
            uses = uses_of(pages, titles, self._holding)
        return titles, uses


def _apt(name: str, uses: Mapping[str, Use]) -> bool:
    stems = {word.stem for run in runs(name) for word in run}
    named = [
        use.strength
        for stem, use in uses.items()
        if stem in stems or (stem in name and UNSPACED_WORD.match(stem))
    ]
    return max(named, default=0) >= OUTDATED * max((u.strength for u in uses.values()), default=0)
