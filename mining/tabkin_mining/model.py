"""The learned parameters, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from tabkin_mining.network import Network
from tabkin_mining.records import Matrix

FAMILIES = {
    "words": ("tfidf", "spelling"),
    "meaning": ("meaning", "contrast", "kind"),
    "site": ("site",),
    "time": ("gap", "pause", "together"),
    "order": ("steps", "switches", "query"),
    "tabs": ("opener", "strip"),
}
# No labelled trace has openers, tabs or windows, so these log-odds are reasoned, not learned.
REASONED = {"opener": 1.5, "strip": 0.4}
LEARNED = tuple(name for names in FAMILIES.values() for name in names if name not in REASONED)
WEIGHT_BOUNDS = (0.25, 4.0)
NETWORKS = ("first", "boundary", "second", "merge")


@dataclass(frozen=True, eq=False)
class Model:
    """The four networks of `odds.learned_odds`, and a person's own weights.

    `weights` has one for each of `FAMILIES`, then one for joining at all, within `WEIGHT_BOUNDS`.
    """

    first: Network
    boundary: Network
    second: Network
    merge: Network
    kinds: Matrix
    signals: tuple[str, ...] = LEARNED
    weights: tuple[float, ...] = (1.0,) * (len(FAMILIES) + 1)

    def tuned(self, weights: Sequence[float]) -> "Model":
        if len(weights) != len(self.weights):
            raise ValueError(f"Expected {len(self.weights)} weights, not {len(weights)}.")
        return replace(self, weights=tuple(np.clip(weights, *WEIGHT_BOUNDS).tolist()))

    def to_data(self) -> dict[str, Any]:
        return {
            "signals": list(self.signals),
            **{name: _network_data(getattr(self, name)) for name in NETWORKS},
            "kinds": _rounded(self.kinds, 3),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Model":
        kinds = np.array(data["kinds"], np.float32)
        first, boundary, second, merge = (_network(data[name]) for name in NETWORKS)
        return cls(first, boundary, second, merge, kinds, tuple(data["signals"]))


def _rounded(values: Matrix, digits: int = 4) -> Any:
    return values.astype(float).round(digits).tolist()


def _network_data(network: Network) -> dict[str, Any]:
    return {
        "hidden": dict(zip(network.features, _rounded(network.hidden.T), strict=True)),
        "bias": _rounded(network.bias),
        "output": _rounded(network.output),
        "offset": round(network.offset, 4),
    }


def _network(data: Mapping[str, Any]) -> Network:
    hidden = np.array(list(data["hidden"].values()), np.float32).T.copy()
    bias, output = (np.array(data[name], np.float32) for name in ("bias", "output"))
    return Network(tuple(data["hidden"]), hidden, bias, output, data["offset"])
