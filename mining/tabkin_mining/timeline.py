"""The past as stretches of work on one task.

A glance at the mail, or a search on the way, does not end a stretch: Viterbi decoding weighs the
seconds spent elsewhere against the cost of a switch.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from tabkin_mining.hmm import viterbi
from tabkin_mining.records import Page, Visit

PAUSE = 300.0  # Seconds with nothing in front that end a stretch.
LONGEST_GUESS = 300.0  # A visit with no dwell lasts until the next, but no longer than this.
LAST_GUESS = 30.0
SWITCH_ODDS = 20.0  # Of staying, against moving to one particular task.
# The log-likelihood that a task loses each second. With the odds above, a detour of 20 seconds
# to another task's page, or of 2 minutes to a page in no task, is a stretch of its own.
OTHER_TASK, NO_TASK = 0.3, 0.05


@dataclass(frozen=True, slots=True)
class Segment:
    """`seconds` is the time spent between `start` and `end`, without short absences."""

    start: float
    end: float
    seconds: float
    task: str | None


@dataclass(frozen=True, slots=True)
class _Stay:
    page: str
    start: float
    seconds: float


def segment(
    visits: Sequence[Visit], members: Mapping[str, str], pages: Mapping[str, Page]
) -> list[Segment]:
    """Stretches in time order, which never overlap. Visits with no time are left out."""
    segments = []
    for sitting in _sittings(_stays(visits)):
        tasks = [None, *dict.fromkeys(members[s.page] for s in sitting if s.page in members)]
        evidence = _evidence(sitting, tasks, members, pages)
        path, _ = viterbi(evidence, SWITCH_ODDS / (SWITCH_ODDS + len(tasks) - 1))
        for state, steps in groupby(zip(path, sitting, strict=True), key=lambda step: step[0]):
            stays = [stay for _, stay in steps]
            end, seconds = stays[-1].start + stays[-1].seconds, sum(s.seconds for s in stays)
            segments.append(Segment(stays[0].start, end, seconds, tasks[state]))
    return segments


def _stays(visits: Sequence[Visit]) -> Iterator[_Stay]:
    timed = sorted(((v.time, v) for v in visits if v.time is not None), key=lambda pair: pair[0])
    for place, (start, visit) in enumerate(timed, 1):
        room = timed[place][0] - start if place < len(timed) else np.inf
        guess = room if room <= LONGEST_GUESS else LAST_GUESS
        yield _Stay(visit.page, start, guess if visit.dwell is None else min(visit.dwell, room))


def _sittings(stays: Iterator[_Stay]) -> list[list[_Stay]]:
    sittings: list[list[_Stay]] = []
    end = -np.inf
    for stay in stays:
        if stay.start - end > PAUSE:
            sittings.append([])
        sittings[-1].append(stay)
        end = stay.start + stay.seconds
    return sittings


def _evidence(
    sitting: Sequence[_Stay],
    tasks: Sequence[str | None],
    members: Mapping[str, str],
    pages: Mapping[str, Page],
) -> NDArray[np.float64]:
    column = {task: number for number, task in enumerate(tasks)}
    terms: list[set[str]] = [set() for _ in tasks]
    for key in {stay.page for stay in sitting} & members.keys() & pages.keys():
        terms[column[members[key]]].update(pages[key].terms)
    loss = np.full((len(sitting), len(tasks)), OTHER_TASK)
    for step, stay in enumerate(sitting):
        if stay.page not in members:
            # A page in no task interrupts a task the less, the more of its words it shares.
            own = pages[stay.page].terms.keys() if stay.page in pages else set()
            loss[step] = [NO_TASK * (1 - len(known & own) / (len(own) + 1)) for known in terms]
        loss[step, column[members.get(stay.page)]] = 0.0
    # The extra second gives a visit of no length a say.
    loss *= [[stay.seconds + 1] for stay in sitting]
    return -loss
