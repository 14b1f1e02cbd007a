import random
import re

import pytest

from models.completer.completion import Request, complete
from models.completer.constructor import steps_of
from models.completer.training import pairs_of
from models.completer.wording import reworded
from recipes.methods.pantry import pantry_of
from recipes.methods.remaining import Stage
from recipes.recipe import Recipe

EGGS = Recipe.of("Boiled eggs", ["2 eggs"], ["Boil the eggs for 7½ minutes.", "Peel them."])
SOUP = Recipe.of("Leek and potato soup", ["3 leeks", "2 potatoes", "4 cups stock", "2 tbsp butter"], [])


def test_training_pairs_follow_the_papers_input():
    concepts, rest, _ = pairs_of(EGGS, [["egg", "minute"], []], random.Random(1))
    assert concepts == ("concepts: Boiled eggs", "egg, minute")
    assert rest == ("rest: Boiled eggs # egg, minute # ", "Boil the eggs for 7 1/2 minutes. | Peel them.")


def test_repeated_steps_are_kept_once():
    assert steps_of("Stir. | Bake. | Stir. |") == ["Stir.", "Bake."]


def test_the_constructors_step_is_used_only_if_it_keeps_the_facts():
    class Fixed:
        def write(self, prompts, max_tokens):
            return [["Gently boil the eggs for 10 minutes."], ["Boil the eggs for 2 minutes."]]

    stages = [Stage("Boil the eggs for 10 minutes.")] * 2
    steps = reworded(stages, pantry_of(EGGS.title, EGGS.ingredients), EGGS.title, [], Fixed())
    assert steps == ["Gently boil the eggs for 10 minutes.", "Boil the eggs for 10 minutes."]


@pytest.mark.parametrize(
    "written",
    [
        "Boil the eggs for 10 minutes.",
        "Prick the shells. Boil the eggs and eggs for 10 minutes.",
    ],
)
def test_a_rewording_that_drops_a_clause_or_repeats_a_food_is_not_used(written):
    class Fixed:
        def write(self, prompts, max_tokens):
            return [[written]]

    planned = "Prick the shells. Boil the eggs for 10 minutes."
    assert reworded([Stage(planned)], pantry_of(EGGS.title, EGGS.ingredients), EGGS.title, [], Fixed()) == [planned]


def test_the_shipped_generator_gives_each_goal_its_own_concepts():
    soup = complete(Request(SOUP.title, SOUP.ingredients), concepts="generated").concepts
    pancakes = complete(Request("Pancakes"), concepts="generated").concepts
    assert {"pot", "boil"} <= set(soup) - set(pancakes)
    assert "flour" in set(pancakes) - set(soup)


def test_the_shipped_constructor_rewords_the_plan_and_keeps_its_numbers():
    plan, both = (complete(Request(SOUP.title, SOUP.ingredients), writer=writer) for writer in ("plan", "both"))
    assert both.writer == "both"
    assert both.steps != plan.steps
    assert [re.findall(r"\d+", step) for step in both.steps] == [re.findall(r"\d+", step) for step in plan.steps]


def test_the_shipped_constructors_own_steps_go_through_the_verifier():
    chicken = Recipe.of("Roast chicken", ["1 whole chicken", "2 carrots", "1 lemon", "2 tbsp butter"], [])
    request = Request(chicken.title, chicken.ingredients)
    unchecked, checked = (complete(request, writer="constructor", verify=verify) for verify in (False, True))
    assert unchecked.writer == "constructor"
    assert "chicken" in " ".join(unchecked.steps)
    assert checked.rejected
    assert checked.steps == complete(request).steps
