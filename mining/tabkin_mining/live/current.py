"""The task in front, by forward filtering: a hidden Markov model whose states are the tasks."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tabkin_mining.records import Current

# The chance of still being at the same task on the next visit, and the pause that halves it.
STAY = 0.6
HALF_SECONDS = 1800
# The prior of any one task, or of something new, when the person does switch.
ELSEWHERE = 0.25


@dataclass(frozen=True)
class Belief:
    """The chance of each task after a visit. None is something new."""

    chances: Mapping[str | None, float] = field(default_factory=dict)
    time: float | None = None

    @property
    def current(self) -> Current:
        task = max(self.chances, key=self.chances.__getitem__, default=None)
        return Current(task, self.chances.get(task, 0.0))

    def after(self, likelihoods: Mapping[str | None, float], time: float | None) -> "Belief":
        """With no likelihoods the page is a hub, which says nothing of the task."""
        if not likelihoods:
            return Belief(self.chances, time)
        pause = 0.0 if time is None or self.time is None else max(time - self.time, 0.0)
        stay = STAY / (1 + pause / HALF_SECONDS)
        joint = {
            task: likelihood * (stay * self.chances.get(task, 0.0) + (1 - stay) * ELSEWHERE)
            for task, likelihood in likelihoods.items()
        }
        total = sum(joint.values())
        return Belief({task: value / total for task, value in joint.items()}, time)
