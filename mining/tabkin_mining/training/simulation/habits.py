"""Ways of browsing, each a function from a source of chance to a labelled trace."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from tabkin_mining.records import Entry
from tabkin_mining.training.simulation import pages
from tabkin_mining.training.simulation.pages import (
    ALPHABETS,
    HUBS,
    PLACES,
    SUBJECTS,
    TOOLS,
    Subject,
)

HOUR = 3600
# The subjects that are also met in a foreign language.
FOREIGN = SUBJECTS[::4]


def queries(random: Random) -> list[Entry]:
    """Months of one person's searches: many small tasks, some of them resumed days later."""
    subjects = random.sample(SUBJECTS, random.choice((4, 8, 12, 20, 30, 60)))
    tasks = [_queries_on(subject, random) for subject in subjects]
    tasks += [[random.choice(place).url.split("/")[2]] * 3 for place in random.sample(PLACES, 3)]
    wandering, suffix = random.uniform(0.15, 0.6), random.choice(("", " - Search"))
    trace, time = [], 0.0
    while left := [at for at, task in enumerate(tasks) if task]:
        at = random.choice(left)
        time += _about(200, 1.3, random) if random.random() < wandering else _days(random)
        for _ in range(min(1 + int(random.expovariate(0.3)), len(tasks[at]))):
            time += _about(60, 1.3, random)
            trace.append(Entry(title=tasks[at].pop() + suffix, time=time, task=str(at)))
    return trace


def projects(random: Random) -> list[Entry]:
    """A working day: long stretches on projects whose pages have little in common but time."""
    subjects = iter(random.sample(SUBJECTS, 40))
    tasks = [
        [_errand(next(subjects), random) for _ in range(random.randint(1, 5))]
        for _ in range(random.randint(2, 7))
    ]
    pace, pause = _about(20, 0.4, random), _about(400, 0.8, random)
    trace, time, at = [], 0.0, 0
    for _ in range(random.randint(5, 20)):
        switch = random.random() < 0.5
        at = random.randrange(len(tasks)) if switch else at
        time += _about(pause if switch else pause / 5, 1.5, random)
        errand = random.choice(tasks[at])
        for entry in _walk(errand, 1 + int(random.expovariate(1 / 9)), 0.4, random):
            time += _about(pace, 1.2, random)
            shown = random.choice(HUBS) if random.random() < 0.06 else entry
            trace.append(replace(shown, time=time, task=str(at)))
    return trace if random.random() < 0.25 else [replace(each, url="") for each in trace]


def research(random: Random) -> list[Entry]:
    """A few subjects at a time, in runs of any length, with hubs and strays between."""
    tasks = _tasks(random.randint(2, 7), (3, 14), random)
    for task, tool in zip(tasks, random.sample(TOOLS, 2), strict=False):
        task.insert(1, pages.tool_page(tool, random))
    run = random.choice((2, 4, 6, 10))
    return _browse(tasks, run, _about(25, 0.8, random), random.choice((0.05, 0.3, 0.55)), random)


def lookups(random: Random) -> list[Entry]:
    """One question after another with no pause between: search, read, search again."""
    read, subjects = random.random() < 0.8, random.sample(SUBJECTS, random.randint(3, 7))
    tasks = [_reading(each, random.randint(3, 16), read, True, random) for each in subjects]
    return _browse(tasks, random.choice((4, 8)), _about(20, 0.4, random), 0.05, random, calm=True)


def chapters(random: Random) -> list[Entry]:
    """Back and forth within the parts of one site, each of which covers several subjects."""
    alphabet = random.choice((None, None, *ALPHABETS))
    subjects = iter(random.sample(FOREIGN if alphabet else SUBJECTS, 20))
    tasks = []
    for _ in range(random.randint(2, 5)):
        parts = [
            _reading(next(subjects), 4, True, False, random) for _ in range(random.randint(1, 3))
        ]
        task = [pages.on_site(entry) for part in parts for entry in part]
        tasks.append([pages.foreign(e, alphabet) for e in random.sample(task, min(len(task), 8))])
    return _browse(tasks, random.choice((6, 10, 15)), _about(30, 0.5, random), 0.55, random)


def first_tabs(random: Random) -> list[Entry]:
    """A small window, with its tasks taken in turn, often faster than anyone reads."""
    sizes = random.choice(((1, 1), (1, 3), (2, 4), (3, 5)))
    tasks = _tasks(random.choice((1, 2, 3, 3, 4)), sizes, random)
    rounds = [(turn, at) for turn in range(5) for at, task in enumerate(tasks) if turn < len(task)]
    if random.random() < 0.4:
        random.shuffle(rounds)
    pace, time, trace = random.choice((0, 0, 1, 3, 6, 20)), 0.0, []
    for turn, at in rounds * (random.choice((1, 1, 1, 2)) if pace else 1):
        time += _about(pace, 0.5, random)
        trace.append(replace(tasks[at][turn], time=time if pace else None, task=str(at)))
    return trace


def window(random: Random) -> list[Entry]:
    """Open tabs with no history: subjects, everyday sites and strays, in order or not."""
    count = random.randint(2, 8) if random.random() < 0.8 else random.randint(9, 16)
    everyday = random.choice((0, count // 2, count))
    strays = 0 if everyday else random.randint(0, 3)
    tasks = _tasks(count - everyday + strays, (2, 9), random, read=random.random() < 0.4)
    tasks = [task[:1] if at < strays else task for at, task in enumerate(tasks)]
    tasks += [random.sample(p, random.randint(2, len(p))) for p in random.sample(PLACES, everyday)]
    random.shuffle(tasks)
    trace = [replace(entry, task=str(at)) for at, task in enumerate(tasks) for entry in task]
    disorder = random.choice((2, 6, 1000, 1000))
    order = sorted(range(len(trace)), key=lambda at: random.gauss(at, disorder))
    # Restored, or opened all at once.
    pace = random.choice((None, None, 0.02, 0.5))
    return [replace(trace[at], time=pace and turn * pace) for turn, at in enumerate(order)]


def same_sites(random: Random) -> list[Entry]:
    """Several subjects, each looked up on the same few large sites."""
    sites = [(site, random.choice(pages.PATTERNS)) for site in random.sample(pages.SITES, 5)]
    sites, read = sites[: random.randint(2, 5)], random.random() < 0.4
    subjects = {subject.field: subject for subject in random.sample(SUBJECTS, random.randint(2, 7))}
    trace = [
        replace(pages.on_site(entry, *sites[turn % len(sites)]), task=field)
        for field, subject in subjects.items()
        for turn, entry in enumerate(_reading(subject, random.randint(3, 6), read, False, random))
    ]
    order = random.choice(("subject", "subject", "site", "none", "none"))
    if order != "subject":
        random.shuffle(trace)
    if order == "site":
        trace.sort(key=lambda entry: entry.url)
    pace = random.choice((None, 20))
    times = accumulate(_about(pace or 0, 1, random) for _ in trace)
    return [replace(entry, time=pace and time) for entry, time in zip(trace, times, strict=True)]


def _tasks(
    count: int, sizes: tuple[int, int], random: Random, read: bool | None = None
) -> list[list[Entry]]:
    read = random.random() < 0.65 if read is None else read
    alphabet = random.choice(ALPHABETS) if random.random() < 0.2 else None
    one_site = random.choice((0, 0, 2, count))
    subjects = random.sample(FOREIGN if alphabet else SUBJECTS, 20)
    if random.random() < 0.7:
        subjects = list({subject.field: subject for subject in subjects}.values())
    tasks = []
    for at, subject in enumerate(subjects[:count]):
        searched = not alphabet and at >= one_site and random.random() < 0.7
        task = _reading(subject, random.randint(*sizes), read, searched, random)
        task = [pages.on_site(entry) for entry in task] if at < one_site else task
        tasks.append([pages.foreign(entry, alphabet) for entry in task])
    return tasks


def _reading(
    subject: Subject, size: int, read: bool, searched: bool, random: Random
) -> list[Entry]:
    found = []
    for phrase in random.sample(subject.phrases, len(subject.phrases)):
        if searched and random.random() < 0.5:
            found.append(pages.search(pages.query(phrase, random.randrange(2))))
        versions = range(random.choice((1, 1, 2)) if searched else 1)
        found += [pages.article(subject, phrase, version, read) for version in versions]
    return found[:size]


def _queries_on(subject: Subject, random: Random) -> list[str]:
    size = random.choice((1, 1, 1, 1, 2, 2, 3, 4, 6, 9, 16))
    found, phrase = [], random.choice(subject.phrases)
    for _ in range(size):
        found += [pages.query(phrase, random.randrange(3))] * random.choice((1, 1, 1, 2, 3))
        phrase = random.choice(subject.phrases) if random.random() < 0.55 else phrase
    return found


def _errand(subject: Subject, random: Random) -> list[Entry]:
    """Part of a project: reading on a subject, or work in a tool or on an everyday site."""
    tool = random.choice(TOOLS)
    return random.choice(
        (
            _reading(subject, random.randint(2, 10), False, True, random),
            [
                *_reading(subject, random.randint(2, 6), False, True, random),
                pages.tool_page(tool, random),
            ],
            [pages.tool_page(tool, random) for _ in range(random.randint(2, 7))],
            random.sample(random.choice(PLACES), 3),
        )
    )


def _browse(
    tasks: list[list[Entry]],
    run: float,
    pace: float,
    revisits: float,
    random: Random,
    calm: bool = False,
) -> list[Entry]:
    """`calm` browsing has neither asides nor pauses."""
    noise = random.choice((0, 0, 0.06, 0.12))
    pause = random.choice((0, 0, 100, 1000, 30 * HOUR))
    if calm:
        noise = pause = 0
    lengths = [round(len(task) / (1 - revisits)) for task in tasks]
    walks = [list(_walk(t, n, revisits, random))[::-1] for t, n in zip(tasks, lengths, strict=True)]
    trace, time = [], 0.0
    while left := [at for at, walk in enumerate(walks) if walk]:
        at = random.choice(left)
        time += _about(pause, 1.5, random)
        for _ in range(min(1 + int(random.expovariate(1 / run)), len(walks[at]))):
            time += _about(pace, 1, random)
            trace.append(replace(walks[at].pop(), time=time, task=str(at)))
            if random.random() < noise:
                time += _about(pace, 1, random)
                aside = random.choice(random.choice((HUBS[:4], random.choice(PLACES))))
                trace.append(replace(aside, time=time, task=aside.url))
    return trace


def _walk(task: Sequence[Entry], length: int, revisits: float, random: Random) -> Iterator[Entry]:
    seen = 0
    for _ in range(length):
        if seen and (seen == len(task) or random.random() < revisits):
            yield random.choice(task[:seen])
        else:
            yield task[seen]
            seen += 1


def _about(median: float, spread: float, random: Random) -> float:
    return median * math.exp(random.gauss(0, spread))


def _days(random: Random) -> float:
    return _about(24 * HOUR, 1.5, random)
