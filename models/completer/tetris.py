"""The paper's experiment, on wikiHow. Its licence is non-commercial, so nothing that is made here is kept."""

import gzip
import hashlib
import json
import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from models.completer.concepts import grouped_noun_phrases, merged, shared
from models.completer.constructor import MOST_CONCEPTS, SEPARATOR, Constructor, aim, concepts_prompt, steps_prompt
from models.completer.metrics import Scorer
from models.embeddings import embed
from recipes.errors import SousError

ROWS = ("none", "cra-1", "cra-2", "cra-3", "generated", "gold")
# The other upstreams run an article's methods together, or hold only a part of one.
_WHOLE_SCRIPTS = {"ogp", "chattychef", "htstep", "prohow", "openpi"}
_MOST_REMAINING = 5


@dataclass(frozen=True)
class Script:
    article: str
    goal: str
    steps: list[str]
    concepts: list[list[str]]

    @property
    def part(self) -> str:
        """Articles are split 6:2:2."""
        tenth = hashlib.sha256(self.article.encode()).digest()[0] * 10 // 256
        return "train" if tenth < 6 else "development" if tenth < 8 else "test"


def scripts_in(path: Path) -> list[Script]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            rows = [row for row in map(json.loads, lines) if row["source"] in _WHOLE_SCRIPTS]
    except (OSError, ValueError, KeyError, EOFError) as error:
        raise SousError(f"Cannot read {path} ({error}). Set SOUS_DATA to a folder that holds wikihow/.") from error
    concepts = grouped_noun_phrases([row["steps"] for row in rows])
    return [
        Script(row["article"], aim(row["title"], row.get("method", "")), row["steps"], found)
        for row, found in zip(rows, concepts, strict=True)
    ]


class Retriever:
    """The graph of every script. A goal's own article is left out when its neighbours are sought."""

    def __init__(self, scripts: Sequence[Script]) -> None:
        self._scripts = scripts
        self._vectors = embed([script.goal for script in scripts])
        self._rows = {script.goal: row for row, script in enumerate(scripts)}

    def concepts(self, script: Script, count: int) -> list[str]:
        order = np.argsort(-(self._vectors @ self._vectors[self._rows[script.goal]]))
        others = (self._scripts[row] for row in order if self._scripts[row].article != script.article)
        return shared([merged(other.concepts) for other, _ in zip(others, range(count), strict=False)])


def _cut(script: Script, rng: random.Random) -> int:
    """Where the history ends. At most five steps are left, to keep the sequences short."""
    return rng.randrange(max(1, len(script.steps) - _MOST_REMAINING), len(script.steps))


def _prompt(script: Script, cut: int, concepts: Sequence[str], row: str) -> str:
    """One adapter serves every row, so the prompt says whether its concepts are the true ones."""
    return steps_prompt(script.goal, concepts, script.steps[:cut], "gold" if row == "gold" else "rest")


def training_pairs(scripts: Sequence[Script], retriever: Retriever, rng: random.Random) -> list[tuple[str, str]]:
    pairs = []
    for script in scripts:
        pairs.append((concepts_prompt(script.goal), ", ".join(merged(script.concepts)[:MOST_CONCEPTS])))
        for row in ("gold", rng.choice(ROWS[:4])):
            cut = _cut(script, rng)
            concepts = _concepts(script, cut, row, retriever)
            pairs.append((_prompt(script, cut, concepts, row), SEPARATOR.join(script.steps[cut:])))
    return pairs


def _concepts(script: Script, cut: int, row: str, retriever: Retriever) -> list[str]:
    if row == "gold":
        return merged(script.concepts[cut:])
    return retriever.concepts(script, int(row[-1])) if row.startswith("cra") else []


def experiment(
    path: Path, sample: int, most: int | None, epochs: int, base: str, scorer: str
) -> list[dict[str, object]]:
    """One row of scores for each way of getting concepts, on a sample of the test articles."""
    from models.t5.training import train

    rng, judge = random.Random(0), Scorer(scorer)  # Before the training, so that a failed download costs nothing.
    scripts = scripts_in(path)
    retriever = Retriever(scripts)
    training = [script for script in scripts if script.part == "train"]
    training = rng.sample(training, min(most or len(training), len(training)))
    held = [script for script in scripts if script.part == "test"]
    tested = [(script, _cut(script, rng)) for script in rng.sample(held, min(sample, len(held)))]
    with tempfile.TemporaryDirectory() as folder:
        adapter = Path(folder, "adapter.safetensors")
        pairs = [training_pairs(training, retriever, rng) for _ in range(epochs)]
        train(pairs, adapter, base=base, source_tokens=160, target_tokens=80)
        constructor = Constructor(adapter)
    generated = constructor.concepts([script.goal for script, _ in tested])
    references = [" ".join(script.steps[cut:]) for script, cut in tested]
    gold = [set(merged(script.concepts[cut:])) for script, cut in tested]
    table = []
    for row in ROWS:
        concepts = generated if row == "generated" else [_concepts(*case, row, retriever) for case in tested]
        prompts = [_prompt(*case, found, row) for case, found in zip(tested, concepts, strict=True)]
        written = [" ".join(steps) for steps in constructor.write(prompts, max_tokens=80)]
        overlap = [
            len(true & set(found)) / (len(true | set(found)) or 1) for true, found in zip(gold, concepts, strict=True)
        ]
        scores = judge.scores(written, references) | {"concept_overlap": round(100 * float(np.mean(overlap)), 1)}
        table.append({"concepts": row, "scripts": len(tested), "trained_on": len(training), **scores})
    return table
