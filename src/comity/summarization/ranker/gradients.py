"""The few differentiable operations that the ranker needs.

With these, one definition of the network serves both to predict and to train, and a user can fit
the ranker to their court without PyTorch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import sparray

Array = NDArray[np.float32]


@dataclass(eq=False, slots=True)
class Node:
    """A matrix, with the way back from its gradient to that of each matrix that made it."""

    value: Array
    sources: Sequence[tuple["Node", Callable[[Array], Array]]] = ()


def add(left: Node, right: Node) -> Node:
    return Node(left.value + right.value, [(left, lambda g: g), (right, lambda g: g)])


def scale(node: Node, factor: Array) -> Node:
    return Node(node.value * factor, [(node, lambda g: g * factor)])


def dense(node: Node, weights: Node, bias: Node) -> Node:
    return Node(
        node.value @ weights.value + bias.value,
        [
            (node, lambda g: g @ weights.value.T),
            (weights, lambda g: node.value.T @ g),
            (bias, lambda g: g.sum(axis=0)),
        ],
    )


def mix(matrix: sparray, node: Node) -> Node:
    """Weighted sums of rows: a look-up, or a pooling."""
    return Node(matrix @ node.value, [(node, lambda g: matrix.T @ g)])


def join(*nodes: Node) -> Node:
    """Matrices side by side."""

    def columns(start: int, end: int) -> Callable[[Array], Array]:
        return lambda g: g[:, start:end]

    edges = np.cumsum([0, *(node.value.shape[1] for node in nodes)])
    return Node(
        np.hstack([node.value for node in nodes]),
        [(node, columns(edges[i], edges[i + 1])) for i, node in enumerate(nodes)],
    )


def window(node: Node, first: int, last: int) -> Node:
    """For each row, the mean of those from `first` to `last` rows on, with zeros past the ends."""

    def mean(values: Array, first: int, last: int) -> Array:
        sums = np.vstack([np.zeros_like(values[:1]), np.cumsum(values, axis=0)])
        rows = np.arange(len(values))
        inside = sums.take(rows + last + 1, 0, mode="clip") - sums.take(
            rows + first, 0, mode="clip"
        )
        means: Array = inside / np.float32(last - first + 1)
        return means

    return Node(mean(node.value, first, last), [(node, lambda g: mean(g, -last, -first))])


def overall_mean(node: Node) -> Node:
    """For each row, the mean of all rows."""

    def mean(values: Array) -> Array:
        return np.broadcast_to(values.mean(axis=0), values.shape)

    return Node(mean(node.value), [(node, mean)])


def relu(node: Node) -> Node:
    return Node(np.maximum(node.value, 0), [(node, lambda g: g * (node.value > 0))])


def softplus(node: Node) -> Node:
    return Node(np.logaddexp(node.value, 0), [(node, lambda g: g * sigmoid(node.value))])


def log(node: Node, floor: float) -> Node:
    raised = node.value + np.float32(floor)
    return Node(np.log(raised), [(node, lambda g: g / raised)])


def sigmoid(values: Array) -> Array:
    chances: Array = (np.tanh(values / 2) + 1) / 2
    return chances


def backward(seeds: dict[Node, Array]) -> dict[Node, Array]:
    """Carry a loss's gradients at the outputs back to every node that they depend on."""
    order: dict[Node, None] = {}

    def visit(node: Node) -> None:
        if node not in order:
            for source, _ in node.sources:
                visit(source)
            order[node] = None

    for output in seeds:
        visit(output)
    gradients = dict(seeds)
    for node in reversed(order):
        for source, carry in node.sources:
            share = carry(gradients[node])
            gradients[source] = gradients[source] + share if source in gradients else share
    return gradients
