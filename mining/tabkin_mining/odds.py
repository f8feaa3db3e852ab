"""The log-odds that each two pages share a task."""

import math

import numpy as np

from tabkin_mining.boundaries import step_features
from tabkin_mining.describe import query_of
from tabkin_mining.features import Evidence
from tabkin_mining.fragments import Fragments
from tabkin_mining.hubs import hubs
from tabkin_mining.model import FAMILIES, REASONED, Model
from tabkin_mining.neighbours import neighbour_features
from tabkin_mining.network import probability
from tabkin_mining.records import Matrix
from tabkin_mining.signals.opener import opener
from tabkin_mining.signals.strip import strip
from tabkin_mining.signals.switches import switch_graph
from tabkin_mining.working_set import WorkingSet

# The mean chance at which pages are taken as one fragment.
SURE = 0.65
# The say of the last network against the one before it.
MIX = 0.85
# Log-odds against joining, shared out over the pages: a few show little of what is usual.
DOUBT = 1.5
# And for each e-fold beyond a crowd, in which chance likenesses abound.
CROWDING, CROWD = 0.7, 120
# Log-odds against two pages whose texts have nothing in common. Labelled traces have few strays,
# so the networks alone would pair them off for want of better company.
STRANGERS = 3.0
# Likeness at which that begins, is presumed where the encoder cannot tell, and is in full.
LIKE, UNSURE, UNLIKE = 0.28, 0.22, 0.1
# The chance that linked pages share a task, with nothing else to go by. It is sure enough for live.
LINKED = 0.9
CONSULTED_SWITCHES = 4


def pair_odds(evidence: Evidence, model: Model) -> Matrix:
    """In the order of `evidence.pairs`."""
    return adjusted(learned_odds(evidence, model), evidence, model)


def learned_odds(evidence: Evidence, model: Model) -> Matrix:
    """From the four networks, each of which builds on those before."""
    first = model.first(evidence.features)
    staying = model.boundary(step_features(evidence, first))
    second = model.second(neighbour_features(evidence, first, staying))
    fragments = Fragments(evidence, second, SURE)
    merged = fragments.spread(model.merge(fragments.features()), second)
    return MIX * merged + (1 - MIX) * second


def adjusted(odds: Matrix, evidence: Evidence, model: Model) -> Matrix:
    """With the evidence whose weight is reasoned, and with the person's own weights."""
    *weights, joining = model.weights
    for names, weight in zip(FAMILIES.values(), weights, strict=True):
        learned = [evidence.signals[name] for name in names if name in evidence.signals]
        if learned and weight != 1:
            values = evidence.pairs.of(np.sum(learned, axis=0))
            standard = (values - values.mean()) / (values.std() + 0.02)
            odds = odds + math.log2(weight) * np.clip(standard, -3, 3)
        elif names == tuple(REASONED):
            odds = _with_tabs(odds, evidence, weight)
    size = len(evidence.ws)
    doubt = DOUBT / size + CROWDING * max(math.log(size / CROWD), 0)
    shift = np.float32(math.log2(joining) - doubt)
    return odds - np.float32(STRANGERS) * _strangers(evidence) + shift


def _strangers(evidence: Evidence) -> Matrix:
    """From 0 to 1. Where the encoder cannot tell, words alone do."""
    features, pairs = evidence.features, evidence.pairs
    legible = features["context.encoded"] * (1 - features["context.foreign"])
    likeness = np.where(legible > 0.5, features.get("meaning", UNSURE), UNSURE)
    likeness = likeness + 3 * features.get("tfidf", 0.0) ** 2
    read = np.array([page.read or bool(query_of(page.url)) for page in evidence.ws.pages])
    unlike = np.clip((LIKE - likeness) / (LIKE - UNLIKE), 0, 1)
    # A query says as much as a text. Titles alone show less, and count only among a few pages.
    trust = np.where(read[pairs.left] & read[pairs.right], 1, 1 / len(read))
    strangers: Matrix = (unlike * trust).astype(np.float32)
    return strangers


def _with_tabs(odds: Matrix, evidence: Evidence, weight: float) -> Matrix:
    ws, pairs = evidence.ws, evidence.pairs
    opened = opener(ws, ws.rows)
    consulted = _consulted(ws) if "switches" in evidence.signals else np.zeros_like(opened)
    if opened.any() or consulted.any():
        chance = pairs.square(probability(odds), diagonal=1)

        def ties(links: Matrix) -> Matrix:
            """To the other page's companions too, or their number would outvote the link."""
            reach = np.minimum((links + consulted) @ chance, 1)
            return weight * pairs.of(np.maximum(reach, reach.T))

        least = LINKED * np.clip(ties(opened * _lonely(opened, chance, evidence)), 1e-9, 1)
        odds = np.maximum(odds + REASONED["opener"] * ties(opened), np.log(least / (1 - least)))
    return odds + weight * REASONED["strip"] * pairs.of(strip(ws, ws.rows))


def _lonely(links: Matrix, chance: Matrix, evidence: Evidence) -> Matrix:
    """From 1 to 0, where both pages have company of their own, and a link leads between tasks."""
    elsewhere = np.minimum((chance * evidence.alike) @ ((1 - chance) * (links == 0)), 1)
    lonely: Matrix = 1 - elsewhere * elsewhere.T
    return lonely


def _consulted(ws: WorkingSet) -> Matrix:
    """Links from a page with no text, such as a PDF, to the texts it is often switched with."""
    graph, read = ws.derived(switch_graph), np.array([page.read for page in ws.pages])
    traffic = graph.sum(axis=1, keepdims=True)
    mute = ~(read | ws.derived(hubs))[:, None] & (traffic >= CONSULTED_SWITCHES)
    links: Matrix = graph / np.maximum(traffic, 1) * (mute & read)
    return links
