"""Training a T5 adapter on pairs of texts."""

import math
import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers.activations import NewGELUActivation

from models.hub import fingerprint
from models.t5 import BASE, adapters
from models.t5.checkpoints import Checkpoint
from models.training import Descent, batches, low_precision

Pair = tuple[str, str]
_Tokens = tuple[list[int], list[int]]
_BATCHES_A_CHECKPOINT = 25
_PADDING = 8


def train(
    epochs: Sequence[Sequence[Pair]],
    path: Path,
    *,
    dev: Sequence[Pair] = (),
    base: str = BASE,
    rank: int = 16,
    rate: float = 2e-3,
    batch: int = 16,
    source_tokens: int = 256,
    target_tokens: int = 96,
    start: Path | None = None,
) -> None:
    """Go once through each epoch's (source, target) pairs, saving the adapter at `path` after each.

    `start` is an adapter of the same base and rank to go on from. A run that was stopped goes on from its last
    checkpoint when it is started again with the same pairs and settings.
    """
    torch.manual_seed(0)
    rng = random.Random(0)
    model, tokenizer, known = (
        adapters.load(start) if start else (adapters.fresh(base, rank), adapters.tokenizer_of(base), [])
    )
    for module in list(model.modules()):
        if isinstance(getattr(module, "act", None), NewGELUActivation):
            module.act = torch.nn.GELU("tanh")  # The same function, in one operation instead of eight.

    def tokenized(pairs: Sequence[Pair]) -> list[list[_Tokens]]:
        def ids(text: str, most: int) -> list[int]:
            *words, end = tokenizer.encode(text).ids
            return [*words[: most - 1], end]

        examples = [(ids(source, source_tokens), ids(target, target_tokens)) for source, target in pairs]
        return batches(examples, batch, lambda pair: len(pair[0]) + 2 * len(pair[1]), rng)

    descent = Descent([{"params": [weight for weight in model.parameters() if weight.requires_grad], "lr": rate}])
    checkpoint = Checkpoint(
        [epochs, base, rank, rate, batch, source_tokens, target_tokens, start and fingerprint([start])],
        descent.optimizer,
    )
    held_out, vocabulary, resumed, taken = tokenized(dev), set(known), checkpoint.restore(), 0
    for epoch, pairs in enumerate(epochs):
        model.train()
        found = tokenized(pairs)
        vocabulary |= {token for examples in found for _, target in examples for token in target}
        # Every token weighs the same, whether its batch holds short targets or long ones.
        usual_tokens = sum(len(target) for examples in found for _, target in examples) / len(found)
        for done, examples in enumerate(found):
            taken += 1
            if taken > resumed:
                descent.step(_loss(model, examples) / usual_tokens, (epoch + done / len(found)) / len(epochs))
                if taken % _BATCHES_A_CHECKPOINT == 0:
                    checkpoint.save(taken)
        if taken < resumed:
            continue
        adapters.save(model, base, rank, vocabulary, path)
        report = f"Epoch {epoch + 1} ({time.process_time():.0f} CPU s)"
        if held_out:
            model.eval()
            with torch.no_grad():
                loss = sum(_loss(model, examples).item() for examples in held_out)
            report += f", dev loss {loss / sum(len(target) for examples in held_out for _, target in examples):.3f}"
        print(report, file=sys.stderr, flush=True)
    checkpoint.remove()


def _padded(rows: Sequence[list[int]], filler: int) -> torch.Tensor:
    """To one of a few widths: the CPU kernels keep memory for every shape that they meet."""
    width = _PADDING * math.ceil(max(map(len, rows)) / _PADDING)
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def _loss(model: torch.nn.Module, examples: Sequence[_Tokens]) -> torch.Tensor:
    """Summed over the targets' tokens."""
    sources = _padded([source for source, _ in examples], 0)
    targets = _padded([target for _, target in examples], -100)
    with low_precision():
        mean = model(input_ids=sources, attention_mask=sources != 0, labels=targets, use_cache=False).loss
    return mean * (targets >= 0).sum()
