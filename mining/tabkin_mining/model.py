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
    "order": ("steps", "switches"),
    "tabs": ("opener", "strip"),
}
# No labelled trace has openers, tabs or windows, so these log-odds are reasoned, not learned.
REASONED = {"opener": 2.0, "strip": 0.4}
LEARNED = tuple(name for names in FAMILIES.values() for name in names if name not in REASONED)
WEIGHT_BOUNDS = (0.25, 2.0)


@dataclass(frozen=True, eq=False)
class Model:
    """`first` judges a pair of pages, and `second` judges it again among its neighbours.

    `weights` scale the signals of each of `FAMILIES`, in that order, within `WEIGHT_BOUNDS`.
    """

    first: Network
    second: Network
    kinds: Matrix
    signals: tuple[str, ...] = LEARNED
    weights: tuple[float, ...] = (1.0,) * len(FAMILIES)

    def tuned(self, weights: Sequence[float]) -> "Model":
        if len(weights) != len(FAMILIES):
            raise ValueError(f"Expected {len(FAMILIES)} weights, not {len(weights)}.")
        return replace(self, weights=tuple(np.clip(weights, *WEIGHT_BOUNDS).tolist()))

    def weight(self, signal: str) -> float:
        pairs = zip(FAMILIES.values(), self.weights, strict=True)
        return next((weight for names, weight in pairs if signal in names), 1.0)

    def to_data(self) -> dict[str, Any]:
        return {
            "signals": list(self.signals),
            "first": _network_data(self.first),
            "second": _network_data(self.second),
            "kinds": _rounded(self.kinds, 3),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Model":
        kinds = np.array(data["kinds"], np.float32)
        return cls(_network(data["first"]), _network(data["second"]), kinds, tuple(data["signals"]))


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
