"""A bidirectional GRU over padded sequences, fast on a CPU too.

On a CPU, PyTorch records some twenty operations for each sentence and direction, and that costs
more than the arithmetic. Here both directions advance together, under one hand-written gradient.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

# An update gate this far open carries the state over a padded place unchanged.
_OPEN = 1e4


def run_packed(gru: nn.GRU, inputs: Tensor, mask: Tensor, initial: Tensor) -> Tensor:
    """PyTorch's own way, which on a GPU is one fused call. `initial` is 2 x batch x hidden."""
    lengths = mask.sum(1).cpu()
    packed = pack_padded_sequence(inputs.float(), lengths, batch_first=True, enforce_sorted=False)
    states, _ = gru(packed, initial)
    return pad_packed_sequence(states, batch_first=True)[0]


def run_together(gru: nn.GRU, inputs: Tensor, mask: Tensor, initial: Tensor) -> Tensor:
    """The same values at the places that `mask` keeps."""
    input_weights, state_weights, input_bias, state_bias = (
        torch.stack([getattr(gru, f"{name}_l0"), getattr(gru, f"{name}_l0_reverse")])
        for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    gates = nn.functional.linear(inputs, input_weights.flatten(0, 1), input_bias.flatten()).float()
    carry = torch.tensor([0, _OPEN, 0], dtype=gates.dtype).repeat_interleave(gru.hidden_size)
    gates = gates.unflatten(-1, (2, -1)) + ~mask[..., None, None] * carry
    ahead, behind = gates.transpose(0, 1).unbind(2)
    with torch.autocast("cpu", enabled=False):  # Rounding errors would add up along a case.
        both = torch.stack([ahead, behind.flip(0)], dim=1)
        states = _Recurrence.apply(both, initial, state_weights, state_bias)  # type: ignore[no-untyped-call]
    ahead, behind = states.unbind(1)
    return torch.cat([ahead, behind.flip(0)], dim=-1).transpose(0, 1)


class _Recurrence(torch.autograd.Function):
    """From the inputs' part of the gates, places x 2 x batch x 3 hidden, to the states."""

    @staticmethod
    def forward(
        context: Any, gates: Tensor, state: Tensor, weights: Tensor, bias: Tensor
    ) -> Tensor:
        size = state.shape[-1]
        states, kept = [state], []
        transposed, bias = weights.mT.contiguous(), bias[:, None]
        for switches, proposal in zip(*gates.split(2 * size, dim=-1), strict=True):
            own_switches, recalled = torch.baddbmm(bias, state, transposed).split(2 * size, dim=-1)
            reset, update = (switches + own_switches).sigmoid_().chunk(2, dim=-1)
            candidate = torch.addcmul(proposal, reset, recalled).tanh_()
            state = torch.lerp(candidate, state, update)
            states.append(state)
            kept.append((reset, update, candidate, recalled))
        history = torch.stack(states)
        if any(context.needs_input_grad):
            context.save_for_backward(weights, history, *map(torch.stack, zip(*kept, strict=True)))
        return history[1:]

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        weights, history, reset, update, candidate, recalled = context.saved_tensors
        before = history[:-1]
        # How each place's state moves with each of its three gates, before their squashing.
        by_candidate = (1 - update) * (1 - candidate**2)
        by_update = (before - candidate) * update * (1 - update)
        by_reset = by_candidate * recalled * reset * (1 - reset)
        by_own_gates = torch.stack([by_reset, by_update, by_candidate * reset], dim=-2)
        totals = gradients[0].clone(memory_format=torch.contiguous_format)
        carried = torch.zeros_like(history[0])
        for place in reversed(range(len(totals))):
            total = totals[place].add_(carried)
            own_gates = by_own_gates[place].mul_(total[..., None, :]).flatten(-2)
            carried = torch.baddbmm(total * update[place], own_gates, weights)
        own = by_own_gates.flatten(-2)
        gates = torch.cat([own[..., : 2 * totals.shape[-1]], totals * by_candidate], dim=-1)
        return gates, carried, torch.einsum("tdbg,tdbh->dgh", own, before), own.sum((0, 2))
