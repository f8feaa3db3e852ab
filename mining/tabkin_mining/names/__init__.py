"""Names for tasks: the words of their titles that a person might have typed."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, count

from tabkin_mining.names.han import ANY_HAN, segmented
from tabkin_mining.names.subject import MAX_CHARS, Background, Stems, Subject
from tabkin_mining.names.titles import count_pieces, runs, weighted_runs
from tabkin_mining.records import Page

SAMPLE = 40  # Pages read of each task.
PARTNER = 0.45  # A second word must be this strong, relative to the first.
OUTDATED = 0.4  # A name goes when its best word is this weak, relative to the task's best.


def name_tasks(
    tasks: Mapping[str, Sequence[Page]],
    names: Mapping[str, str] = {},
    others: Sequence[Page] = (),
    taken: Collection[str] = (),
) -> dict[str, str]:
    """A name for each task, unlike each other and unlike those `taken`.

    A task keeps its name in `names` while that still fits. `others` are pages outside these
    tasks, which show what is common to all browsing and what sites add to their titles.
    """
    subjects = _subjects(tasks, others)
    used = {name.casefold() for name in taken}
    chosen: dict[str, str] = {}
    kept = {task for task in tasks if task in names and _fits(names[task], subjects[task])}
    # Kept names are claimed first, then the larger task has the first choice.
    for task in sorted(tasks, key=lambda task: (task not in kept, -len(tasks[task]))):
        choices = chain([names[task]] if task in kept else [], _names(subjects[task], tasks[task]))
        chosen[task] = next(name for name in choices if name.casefold() not in used)
        used.add(chosen[task].casefold())
    return {task: chosen[task] for task in tasks}


def _subjects(tasks: Mapping[str, Sequence[Page]], others: Sequence[Page]) -> dict[str, Subject]:
    samples = {task: pages[:: math.ceil(len(pages) / SAMPLE) or 1] for task, pages in tasks.items()}
    everything = [*chain(*samples.values()), *others]
    holding = Counter(chain.from_iterable(page.terms for page in everything))
    background, everywhere = Background(len(everything), holding), count_pieces(everything)
    subjects = {}
    for task, pages in samples.items():
        inside = count_pieces(pages)
        titles = segmented([weighted_runs(page, inside, everywhere) for page in pages])
        subjects[task] = Subject(pages, titles, background)
    return subjects


def _fits(name: str, subject: Subject) -> bool:
    stems = {word.stem for run in runs(name) for word in run}
    strengths = [
        strength
        for stem, strength in subject.strength.items()
        if stem in stems or (ANY_HAN.match(stem) and stem in name)
    ]
    return max(strengths, default=0) >= OUTDATED * max(subject.strength.values(), default=0)


def _names(subject: Subject, pages: Sequence[Page]) -> Iterator[str]:
    """Names from the best on, without end."""
    ranked = subject.ranked()
    for stems in ranked:
        yield _capitalised(_with_partner(stems, ranked, subject))
    sites = Counter(page.site[:MAX_CHARS] for page in pages if page.site)
    base = (
        subject.phrases[ranked[0][:2]].spelling
        if ranked
        else max(sites, key=sites.__getitem__, default="Task")
    )
    yield _capitalised(base)
    yield from (f"{_capitalised(base)} {number}" for number in count(2))


def _with_partner(stems: Stems, ranked: Sequence[Stems], subject: Subject) -> str:
    """A lone word gains a second that is nearly as strong: "Lisbon hotels", "Flights & hotels"."""
    lead = subject.phrases[stems]
    if len(stems) > 1:
        return lead.spelling
    for other in ranked:
        partner = subject.phrases[other]
        if subject.score(other) < PARTNER * subject.score(stems):
            break
        if len(other) > 1 or other[0][:4] == stems[0][:4] or partner.support < 1.5:
            continue
        if (*other, *stems) in subject.phrases:
            name = subject.phrases[*other, *stems].spelling
        elif (*stems, *other) in subject.phrases:
            name = subject.phrases[*stems, *other].spelling
        else:
            name = f"{lead.spelling} & {partner.spelling}"
        if len(name) <= MAX_CHARS:
            return name
    return lead.spelling


def _capitalised(name: str) -> str:
    """With a capital first, unless its first word has its own way: "iPhone"."""
    return name[0].upper() + name[1:] if name.split()[0].islower() else name
