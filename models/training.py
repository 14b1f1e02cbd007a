"""What the frame model's and the reply model's training loops share."""

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch

T = TypeVar("T")


def batches(examples: Sequence[T], size: int, length: Callable[[T], int], rng: random.Random) -> list[list[T]]:
    """Shuffled batches of examples of like length, so that little time goes on padding."""
    ordered = sorted(examples, key=lambda example: length(example) * rng.uniform(0.93, 1.07))
    found = [ordered[first : first + size] for first in range(0, len(ordered), size)]
    rng.shuffle(found)
    return found


def low_precision() -> Any:
    """bfloat16 is three times faster than float32 on a CPU that has it, and far slower on one that has not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Descent:
    """AdamW over one cycle: each group's rate rises for the first tenth of the run, then falls to nothing."""

    def __init__(self, groups: list[dict[str, Any]]) -> None:
        self.optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
        self._peaks = [group["lr"] for group in groups]

    def step(self, loss: torch.Tensor, progress: float) -> None:
        groups = self.optimizer.param_groups
        for group, peak in zip(groups, self._peaks, strict=True):
            group["lr"] = peak * min(0.02 + progress / 0.1, (1 - progress) / 0.9)
        loss.backward()
        torch.nn.utils.clip_grad_norm_([weight for group in groups for weight in group["params"]], 1.0, foreach=True)
        self.optimizer.step()
        self.optimizer.zero_grad()
