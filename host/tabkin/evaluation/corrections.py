"""What corrections teach about the pages that were not corrected. The person is simulated.

They pick a misplaced page at random, and put it beside a page of its own task.
"""

import random
from collections import Counter
from collections.abc import Hashable, Sequence

from tabkin.evaluation.judges import Case, Judge
from tabkin.evaluation.methods import Groups
from tabkin.evaluation.tables import Table, Tally
from tabkin_mining.grouping import prepare
from tabkin_mining.learning import learn
from tabkin_mining.scores import Truth

COUNTS = (5, 10)
LEAST_LEFT = 5
NOTE = (
    "Corrections are simulated, and end early once a trace has no misplaced page. A count's "
    "rows score the same pages: those that were neither moved nor had a page put beside them."
)


def tables(judge: Judge, suites: Sequence[str]) -> list[Table]:
    labelled = Tally("Uncorrected pages' ARI", suites, NOTE)
    by_site = Tally("The same, for a person who groups by site", suites)
    for case in judge.cases("Corrections"):
        _measure(case, case.trace.truth, labelled)
        # Tabkin is fitted to people who group by task. This one has the most to teach it.
        sites = {page.key: page.site for page in case.trace.pages if page.site}
        if len(set(sites.values())) > 1:
            _measure(case, Truth(list(sites), list(sites.values())), by_site)
    return [labelled.table(), by_site.table()]


def _measure(case: Case, truth: Truth, tally: Tally) -> None:
    trace, chance = case.trace, random.Random(f"{case.seed} {case.trace.name}")
    prepared = prepare(trace.pages, trace.visits, case.model)
    first = groups = prepared.group()
    decided: dict[str, str | None] = {}
    for count in range(1, max(COUNTS) + 1):
        decided |= correction(truth, groups, decided, chance)
        groups = prepared.group(decided=decided)
        rest = truth.only(set(truth.keys) - decided.keys())
        if count not in COUNTS or len(rest.keys) < LEAST_LEFT:
            continue
        learned = learn(case.model, trace.pages, trace.visits, decided, _members(groups, decided))
        outcomes = {
            "before them": first,
            "as constraints": groups,
            "and refitted weights": prepared.group(learned.weights, decided=decided),
        }
        for row, outcome in outcomes.items():
            tally.add(f"{count} corrections: {row}", trace.suite, rest.ari(outcome), case.seed)
        row = f"{count} corrections: share of refits accepted"
        tally.add(row, trace.suite, learned.accepted, case.seed)


def correction(
    truth: Truth, groups: Groups, decided: dict[str, str | None], chance: random.Random
) -> dict[str, str | None]:
    """A misplaced page and the page that it is put beside, or nothing if all is well."""
    labels = dict(zip(truth.keys, truth.labels, strict=True))
    place: dict[str, Hashable] = {key: key for key in labels}
    place |= {key: number for number, group in enumerate(groups) for key in group}
    homes = _homes(labels, place, decided)
    wrong = [k for k in labels if k not in decided and homes.get(labels[k]) != place[k]]
    if not wrong:
        return {}
    moved = chance.choice(wrong)
    label = labels[moved]
    fellows = [key for key in labels if labels[key] == label and key != moved]
    if not fellows:
        return {moved: None}
    beside = max(fellows, key=lambda key: (key in decided, place[key] == homes.get(label)))
    return {beside: label, moved: label}


def _homes(
    labels: dict[str, str], place: dict[str, Hashable], decided: dict[str, str | None]
) -> dict[str, Hashable]:
    """The group that stands for each label: where it was decided, or else has the most pages."""
    homes = {labels[key]: place[key] for key in decided}
    for (label, group), _ in Counter((labels[key], place[key]) for key in labels).most_common():
        if label not in homes and group not in homes.values():
            homes[label] = group
    return homes


def _members(groups: Groups, decided: dict[str, str | None]) -> dict[str, str]:
    """As the store has them, where a decided page's label is the id of its task."""
    members: dict[str, str] = {}
    for number, group in enumerate(groups):
        task = next((decided[key] for key in group if key in decided), None)
        members |= dict.fromkeys(group, task or f"\0{number}")
    return members
