"""The few differentiable operations that Comity's own small networks need.

With these, one definition of a network serves both to predict and to train, without PyTorch.
"""

from __future__ import annotations  # To name `np.random` would import it.

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, sparray

from comity.text.terms import Indexes

Array = NDArray[np.float32]

_BLOCK = 1500
"""Rows that a convolution works on at a time, so that they stay in the processor's cache."""
_keeps_sources = ContextVar("keeps_sources", default=True)


@dataclass(eq=False, slots=True)
class Node:
    """A matrix, with the way back from its gradient to that of each matrix that made it."""

    value: Array
    sources: Sequence[tuple[Node, Callable[[Array], Array]]] = ()

    def __post_init__(self) -> None:
        if not _keeps_sources.get():
            self.sources = ()


@contextmanager
def no_gradients() -> Iterator[None]:
    """For prediction: nodes keep no way back, so each matrix is freed once it has been used."""
    token = _keeps_sources.set(False)
    try:
        yield
    finally:
        _keeps_sources.reset(token)


def random_layers(
    shapes: dict[str, tuple[int, int]], generator: np.random.Generator
) -> dict[str, Array]:
    """Random weights of these shapes, each with a bias. Those named "...gates" suit `recur`."""
    weights = {}
    for name, shape in shapes.items():
        weights[name] = generator.normal(0, (3 * shape[0]) ** -0.5, shape).astype(np.float32)
        bias = weights[f"{name}_bias"] = np.zeros(shape[1], np.float32)
        if name.endswith("gates"):
            bias[:] = np.tile(np.linspace(-1, 3, shape[1] // 2), 2)  # Memories short and long.
    return weights


def add(left: Node, right: Node) -> Node:
    """The sum of two matrices."""
    return Node(left.value + right.value, [(left, lambda g: g), (right, lambda g: g)])


def scale(node: Node, factor: Array) -> Node:
    """A matrix times a constant."""
    return Node(node.value * factor, [(node, lambda g: g * factor)])


def layer(weights: Mapping[str, Node], name: str, *inputs: Node) -> Node:
    """The linear layer of this name in `random_layers`, on the `inputs` side by side."""
    node, matrix, bias = join(*inputs), weights[name], weights[f"{name}_bias"]
    product = node.value @ matrix.value
    product += bias.value
    return Node(
        product,
        [
            (node, lambda g: g @ matrix.value.T),
            (matrix, lambda g: node.value.T @ g),
            (bias, lambda g: g.sum(axis=0)),
        ],
    )


def mix(matrix: sparray, node: Node) -> Node:
    """Weighted sums of rows: a look-up, or a pooling."""
    return Node(matrix @ node.value, [(node, lambda g: matrix.T @ g)])


def picker(rows: Indexes, height: int) -> csr_array:
    """The matrix with which `mix` picks `rows` out of a matrix with `height` rows.

    If `rows` is a table, those that one of its lines names are added up.
    """
    starts = np.arange(0, rows.size + 1, 1 if rows.ndim == 1 else rows.shape[1])
    return csr_array((np.ones(rows.size, np.float32), rows.ravel(), starts), (len(rows), height))


def pick(node: Node, rows: Indexes) -> Node:
    """Some rows of a matrix, in this order."""
    return Node(node.value.take(rows, 0), [(node, lambda g: picker(rows, len(node.value)).T @ g)])


def averager(lengths: Indexes) -> csr_array:
    """The matrix with which `mix` takes the mean of each run of rows, of the given `lengths`."""
    shares = np.repeat(1 / lengths.astype(np.float32), lengths)
    starts = np.append(0, np.cumsum(lengths))
    return csr_array((shares, np.arange(len(shares)), starts), (len(lengths), len(shares)))


def reshape(node: Node, width: int) -> Node:
    """The same values, in rows of `width`."""
    return Node(node.value.reshape(-1, width), [(node, lambda g: g.reshape(node.value.shape))])


def join(*nodes: Node) -> Node:
    """Matrices side by side."""
    if len(nodes) == 1:
        return nodes[0]

    def columns(start: int, end: int) -> Callable[[Array], Array]:
        return lambda g: g[:, start:end]

    edges = [0, *accumulate(node.value.shape[1] for node in nodes)]
    return Node(
        np.concatenate([node.value for node in nodes], axis=1),
        [(node, columns(edges[i], edges[i + 1])) for i, node in enumerate(nodes)],
    )


def window(node: Node, *reaches: tuple[int, int]) -> list[Node]:
    """For each reach and row, the mean from its first to its last row on. Past the ends are 0s."""
    rows = np.arange(len(node.value))

    def running(values: Array) -> Array:
        return np.vstack([np.zeros_like(values[:1]), np.cumsum(values, axis=0)])

    def mean(sums: Array, first: int, last: int) -> Array:
        means: Array = sums.take(rows + last + 1, 0, mode="clip")
        means -= sums.take(rows + first, 0, mode="clip")
        return means / np.float32(last - first + 1)

    def back(first: int, last: int) -> Callable[[Array], Array]:
        return lambda g: mean(running(g), -last, -first)

    sums = running(node.value)
    return [Node(mean(sums, *reach), [(node, back(*reach))]) for reach in reaches]


def overall_mean(node: Node) -> Node:
    """For each row, the mean of all rows."""

    def mean(values: Array) -> Array:
        return np.broadcast_to(values.mean(axis=0), values.shape)

    return Node(mean(node.value), [(node, mean)])


def maximum(node: Node, lengths: Indexes) -> Node:
    """For each run of rows, of the given `lengths`, the greatest value in each column."""
    edges = pairwise([0, *np.cumsum(lengths).tolist()])
    greatest = np.array([np.maximum.reduce(node.value[start:end]) for start, end in edges])

    def back(g: Array) -> Array:
        shares: Array = g.repeat(lengths, 0)
        shares *= node.value == greatest.repeat(lengths, 0)
        return shares

    return Node(greatest, [(node, back)])


def convolve(table: Node, windows: Indexes, lengths: Indexes) -> Node:
    """For each run of `windows`, of the given `lengths`: the greatest value, beside twice the mean.

    A window names rows of `table`, and its value is the `relu` of their sum.
    """
    height, width = table.value.shape
    places = np.ascontiguousarray(windows.T)
    starts, order = np.cumsum(lengths) - lengths, np.argsort(lengths, kind="stable")
    greatest, total = np.empty((2, len(lengths), width), table.value.dtype)
    # Runs of about one length are pooled at once. The shorter ones repeat their last window.
    blocks = np.cumsum(lengths[order]) // _BLOCK + np.log2(lengths[order]).astype(np.intp)
    for runs in np.split(order, np.flatnonzero(np.diff(blocks)) + 1):
        steps, ends = np.arange(lengths[runs[-1]])[:, None], lengths[runs]
        first, *others = places.take(starts[runs] + np.minimum(steps, ends - 1), 1)
        values = table.value.take(first, 0)
        for rows in others:
            values += table.value.take(rows, 0)
        values.clip(0, np.inf, out=values)
        greatest[runs] = values.max(axis=0)
        total[runs, None] = (steps < ends).T[:, None].astype(values.dtype) @ values.swapaxes(0, 1)
    shares = 2 / lengths.astype(np.float32)[:, None]

    def back(g: Array) -> Array:
        picks = picker(windows, height)
        values = picks @ table.value
        flow = g[:, :width].repeat(lengths, 0) * (values == greatest.repeat(lengths, 0))
        flow += (g[:, width:] * shares).repeat(lengths, 0)
        carried: Array = picks.T @ (flow * (values > 0))
        return carried

    return Node(np.hstack([greatest, total * shares]), [(table, back)])


def recur(gates: Node, inputs: Node) -> Node:
    """A running mean of `inputs`, which keeps sigmoid(`gates`) of its past at each row.

    Half of the columns run down and half run up: a bidirectional minGRU (Feng et al. 2024).
    """

    def turn(values: Array) -> Array:
        half = values.shape[1] // 2
        return np.hstack([values[:, :half], values[::-1, half:]])

    def run(kept: Array, states: Array) -> Array:
        # Each second row takes in the one before, which leaves the same problem at half the size.
        if len(states) > 1:
            states[1::2] += kept[::2] * states[:-1:2]
            run(kept[1:-1:2] * kept[2::2], states[1::2])
            states[2::2] += kept[1::2] * states[1:-1:2]
        return states

    kept, new = sigmoid(turn(gates.value)), turn(inputs.value)
    states = run(kept[1:], (1 - kept) * new)
    carried = Node(
        states,
        [
            (gates, lambda g: turn(g * (states - new) * (1 - kept))),
            (inputs, lambda g: turn(g * (1 - kept))),
        ],
    )
    return Node(turn(states), [(carried, lambda g: run(kept[:0:-1], turn(g)[::-1])[::-1])])


def normalize(node: Node) -> Node:
    """Scale each row to a root mean square of 1."""
    size = np.sqrt(np.square(node.value).mean(axis=1, keepdims=True) + 1e-5)
    unit = node.value / size
    return Node(unit, [(node, lambda g: (g - unit * (g * unit).mean(1, keepdims=True)) / size)])


def dropout(node: Node, share: float, noise: np.random.Generator | None) -> Node:
    """Zero a random `share` of the values, or none if there is no `noise`."""
    if noise is None:
        return node
    kept = noise.random(node.value.shape, np.float32) > share
    return scale(node, kept.astype(np.float32) / (1 - share))


def relu(node: Node) -> Node:
    """Each value, or 0 if it is negative."""
    return Node(node.value.clip(0, np.inf), [(node, lambda g: g * (node.value > 0))])


def softplus(node: Node) -> Node:
    """log(1 + exp(value)) of each value."""
    # np.logaddexp takes ten times as long.
    value = np.log1p(np.exp(-np.abs(node.value))) + node.value.clip(0, np.inf)
    return Node(value, [(node, lambda g: g * sigmoid(node.value))])


def log(node: Node, floor: float) -> Node:
    """log(value + floor) of each value."""
    raised = node.value + np.float32(floor)
    return Node(np.log(raised), [(node, lambda g: g / raised)])


def sigmoid(values: Array) -> Array:
    """Logits as probabilities."""
    chances: Array = (np.tanh(values / 2) + 1) / 2
    return chances


def softmax(values: Array, axis: int) -> Array:
    """Logits as probabilities that sum to 1 along `axis`."""
    odds: Array = np.exp(values - values.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds


def backward(seeds: dict[Node, Array]) -> dict[Node, Array]:
    """Carry a loss's gradients at the outputs back to the weights that they depend on."""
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
        if node.sources:
            del gradients[node]
    return gradients
