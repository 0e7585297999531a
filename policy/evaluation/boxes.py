"""Measures of boxes."""

from collections.abc import Sequence

from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Box

FOUND = 0.5
"""The IoU from which a box counts as found."""
MAX_BOXES = 300


def iou(a: Box, b: Box) -> float:
    shared = overlap(a, b).area
    return shared / (a.area + b.area - shared) if shared else 0.0


def multi_iou(given: Sequence[Box], right: Sequence[Box]) -> float:
    """The mean IoU under the best one-to-one matching. A box of either side that has no partner counts as 0."""
    total = _best_matching([[iou(a, b) for b in right] for a in given[:MAX_BOXES]])
    return total / max(len(given), len(right), 1)


def box_f1(given: Sequence[Box], right: Sequence[Box]) -> float:
    """F1 of a list of boxes, where each right box can be found once."""
    found = _best_matching([[float(iou(a, b) >= FOUND) for b in right] for a in given[:MAX_BOXES]])
    return 2 * found / max(len(given) + len(right), 1)


def _best_matching(weights: list[list[float]]) -> float:
    import networkx

    graph = networkx.Graph()
    for row, line in enumerate(weights):
        graph.add_weighted_edges_from((row, -1 - column, weight) for column, weight in enumerate(line) if weight)
    return float(sum(graph.edges[pair]["weight"] for pair in networkx.max_weight_matching(graph)))
