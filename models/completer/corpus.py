"""The recipe packs, split into what the completer learns from and what it is scored on."""

import hashlib
from dataclasses import dataclass

from recipes.methods.catalogue import heads
from recipes.packs import PACKS, pack_recipes
from recipes.recipe import Recipe

TEST, DEVELOPMENT = 100, 300
CREDIT = "CC BY-SA 4.0. Built from: " + "; ".join(pack.credit for pack in PACKS.values())


@dataclass(frozen=True)
class Split:
    train: list[Recipe]
    development: list[Recipe]
    test: list[Recipe]


def _dish(recipe: Recipe) -> str:
    """ "Guacamole I" and "Guacamole II" are one dish, and go to the same side."""
    return " ".join(next(iter(heads(recipe.title)), (recipe.title,)))


def split(recipes: list[Recipe], test: int = TEST, development: int = DEVELOPMENT) -> Split:
    """One recipe of each held-out dish is scored, and its namesakes are used for nothing."""
    dishes: dict[str, Recipe] = {}
    for recipe in recipes:
        if len(recipe.ingredients) >= 3 and len(recipe.steps) >= 2:
            dishes.setdefault(_dish(recipe), recipe)
    drawn = sorted(dishes, key=lambda dish: hashlib.sha256(dish.encode()).digest())[: test + development]
    held = [dishes[dish] for dish in drawn]
    return Split([recipe for recipe in recipes if _dish(recipe) not in drawn], held[:development], held[development:])


def packs() -> Split:
    return split([recipe for name in PACKS for recipe in pack_recipes(name)])
