"""The network that reads accounts.

Recurrent layers find which words are denied. What is affirmed and what is denied are then pooled
apart, and so is each length of time with the words around its two ends.
"""

from __future__ import annotations  # To name `np.random` would import it.

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.accounts.features import TIME_FEATURES, AccountFeatures
from comity.text.terms import Indexes
from comity.training import gradients as op
from comity.training.gradients import Array, Node

EMBEDDING, WIDTH, CHANNELS, TIME_CHANNELS = 32, 96, 320, 96
DROPOUT = 0.2
_CONTEXTS = ("context1", "context2")
_VECTOR_SCALE = 8


@dataclass(frozen=True, slots=True)
class TokenStates:
    """What the network makes of each token and each duration of some accounts."""

    denials: Node
    """Tokens by 1: the logit that the token is part of a denial."""
    affirmed: Node
    denied: Node
    times: Node
    time_tokens: Indexes
    """The token at which each duration ends."""


def initial_layers(
    dimensions: int, outputs: int, generator: np.random.Generator
) -> dict[str, Array]:
    """Random weights for all but the embedding, over word vectors of `dimensions`."""
    shapes = {
        "input": (2 * dimensions + EMBEDDING + 1, WIDTH),
        "denial": (WIDTH, 1),
        "meaning": (dimensions + WIDTH, CHANNELS),
        "time": (3 * WIDTH + TIME_FEATURES, TIME_CHANNELS),
        "hidden": (2 * CHANNELS + WIDTH + TIME_CHANNELS, 2 * WIDTH),
        "output": (2 * CHANNELS + 3 * WIDTH + TIME_CHANNELS, outputs),
        "safeguard": (WIDTH, WIDTH),
    }
    for name in _CONTEXTS:
        shapes |= {f"{name}_{step}": (2 * WIDTH, WIDTH) for step in ("gates", "inputs", "hidden")}
        shapes[f"{name}_update"] = (WIDTH, WIDTH)
    weights = op.random_layers(shapes, generator)
    weights["output_bias"][:] = -3
    return weights


def read_tokens(
    accounts: Sequence[AccountFeatures],
    vectors: Array,
    embedded: Node,
    weights: Mapping[str, Node],
    noise: np.random.Generator | None = None,
) -> TokenStates:
    """Read some accounts, from each token's fixed word vector and its learnt embedding.

    Training passes `noise`, for dropout.
    """
    lengths = np.array([len(account.tokens) for account in accounts])
    starts, count = np.cumsum(lengths) - lengths, int(lengths.sum())
    # Nothing is carried from one account to the next, in either direction.
    resets = np.zeros((count, WIDTH), np.float32)
    resets[starts, : WIDTH // 2] = resets[starts + lengths - 1, WIDTH // 2 :] = -30
    earlier = np.arange(count) - 1
    earlier[starts] = starts

    meanings = Node(op.dropout(Node(vectors * _VECTOR_SCALE), DROPOUT, noise).value)
    negated = np.concatenate([account.negated for account in accounts])[:, None]
    signed = Node(np.hstack([meanings.value * (1 - 2 * negated), 4 * negated]))
    state = op.layer(weights, "input", meanings, signed, embedded)
    for name in _CONTEXTS:
        own = op.normalize(state)
        near = op.join(own, op.pick(own, earlier))
        gates = op.add(op.layer(weights, f"{name}_gates", near), Node(resets))
        running = op.recur(gates, op.layer(weights, f"{name}_inputs", near))
        hidden = op.relu(op.layer(weights, f"{name}_hidden", own, running))
        state = op.add(state, op.layer(weights, f"{name}_update", op.dropout(hidden, 0.1, noise)))
    state = op.normalize(state)
    denials = op.layer(weights, "denial", state)
    denied = op.sigmoid(denials.value)

    ends = np.vstack([account.ends + at for account, at in zip(accounts, starts, strict=True)])
    subjects = op.mix(op.averager(lengths), state)
    owners = np.searchsorted(starts, ends[:, 0], side="right") - 1
    around = [op.pick(state, end) for end in ends.T]
    measures = Node(np.vstack([account.times for account in accounts]) * 2)
    return TokenStates(
        denials,
        op.scale(op.relu(op.layer(weights, "meaning", meanings, state)), 1 - denied),
        op.scale(op.relu(op.layer(weights, "safeguard", state)), denied),
        op.relu(op.layer(weights, "time", *around, op.pick(subjects, owners), measures)),
        ends[:, 1],
    )


def score_runs(
    states: TokenStates,
    lengths: Indexes,
    weights: Mapping[str, Node],
    noise: np.random.Generator | None = None,
) -> Node:
    """The logits of each run of tokens, of the given `lengths`: runs by outputs."""
    owners = np.searchsorted(np.cumsum(lengths), states.time_tokens, side="right")
    # Each run's durations follow a row of zeros, which stands for having none.
    counts = np.bincount(owners, minlength=len(lengths)) + 1
    places = np.argsort(np.argsort(owners, kind="stable")) + owners + 1
    times = op.mix(op.picker(places, int(counts.sum())).T, states.times)
    pooled = op.join(
        op.maximum(states.affirmed, lengths),
        op.mix(3 * op.averager(lengths), states.affirmed),
        op.maximum(states.denied, lengths),
        op.maximum(times, counts),
    )
    pooled = op.dropout(pooled, DROPOUT, noise)
    return op.layer(weights, "output", pooled, op.relu(op.layer(weights, "hidden", pooled)))
