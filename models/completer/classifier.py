"""Linear classifiers from a title and ingredients to a base method and to the kinds of heat that are used."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models.completer.tasks import Task
from recipes.methods.pantry import Pantry
from recipes.methods.vocabulary import HEATS

ACTIONS = ("heat", "bake", "boil", "fry", "grill", "blend")
_TITLE_WEIGHT = 3
_LEAST_USES = 3


def _cues(pantry: Pantry) -> set[str]:
    items = [item for item in pantry.items if "serving" not in item.tags]
    return {
        *pantry.marks,
        *(tag for item in items for tag in item.tags),
        *(f"{i.role}+raw" for i in items if "raw" in i.tags),
    }


@dataclass(frozen=True)
class Classifier:
    """`weights` has a row for each of `methods`, then each of ACTIONS; a column for each feature, then the bias."""

    cues: tuple[str, ...]
    methods: tuple[str, ...]
    weights: np.ndarray

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {cue: column for column, cue in enumerate(self.cues)}

    def features(self, pantry: Pantry, vector: np.ndarray) -> np.ndarray:
        present = np.zeros(len(self.cues), dtype=np.float32)
        present[[self._columns[cue] for cue in _cues(pantry) if cue in self._columns]] = 1
        return np.concatenate([_TITLE_WEIGHT * vector, present])

    def predict(self, pantry: Pantry, vector: np.ndarray) -> tuple[dict[str, float], dict[str, float]]:
        """The probability of each method, and of each action. "heat" is heat of any kind."""
        scores = self.weights.astype(np.float32) @ np.append(self.features(pantry, vector), 1)
        odds = np.exp(scores[: len(self.methods)] - scores[: len(self.methods)].max())
        actions = 1 / (1 + np.exp(-scores[len(self.methods) :]))
        return dict(zip(self.methods, odds / odds.sum(), strict=True)), dict(zip(ACTIONS, actions, strict=True))


def fit(tasks: Sequence[Task], pantries: Sequence[Pantry], vectors: np.ndarray) -> Classifier:
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression

    uses = Counter(cue for pantry in pantries for cue in _cues(pantry))
    blank = Classifier(tuple(sorted(cue for cue, count in uses.items() if count >= _LEAST_USES)), (), np.zeros(0))
    features = csr_matrix(np.array([blank.features(*pair) for pair in zip(pantries, vectors, strict=True)]))

    def rows(labels: Sequence[object]) -> np.ndarray:
        if len(set(labels)) == 1:  # A small library may never grill.
            return np.append(np.zeros(features.shape[1]), 5 if labels[0] else -5)[None]
        model = LogisticRegression(C=0.5, max_iter=600, tol=1e-3).fit(features, labels)
        return np.column_stack([model.coef_, model.intercept_])

    names = tuple(sorted({task.method for task in tasks}))
    by_method = rows([task.method for task in tasks])
    if len(names) == 2:  # Two classes share one row.
        by_method = np.vstack([np.zeros_like(by_method), by_method])
    by_action = [
        rows([bool(task.actions & (HEATS if action == "heat" else {action})) for task in tasks]) for action in ACTIONS
    ]
    return Classifier(blank.cues, names, np.vstack([by_method, *by_action]).astype(np.float16))
