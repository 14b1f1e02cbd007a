"""Where a training run has got to, so that it can be stopped and started again."""

import hashlib
import sys

import msgspec
import torch

from recipes import settings

VERSION = 1


class Checkpoint:
    """One file in the cache, named after all that decides the run, so another run's is never taken up."""

    def __init__(self, run: object, optimizer: torch.optim.Optimizer) -> None:
        name = hashlib.sha256(msgspec.json.encode([VERSION, run])).hexdigest()[:16]
        self._path = settings.cache() / "checkpoints" / f"{name}.pt"
        self._optimizer = optimizer
        self._weights = [weight for group in optimizer.param_groups for weight in group["params"]]

    def save(self, batches: int) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(".draft")
        torch.save({"batches": batches, "weights": self._weights, "optimizer": self._optimizer.state_dict()}, draft)
        draft.replace(self._path)

    def restore(self) -> int:
        """The number of batches already learnt."""
        if not self._path.exists():
            return 0
        saved = torch.load(self._path, weights_only=True)
        self._optimizer.load_state_dict(saved["optimizer"])
        with torch.no_grad():
            for weight, value in zip(self._weights, saved["weights"], strict=True):
                weight.copy_(value)
        print(f"Going on after batch {saved['batches']}", file=sys.stderr)
        return int(saved["batches"])

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)
