import pytest

from recipes.methods.history import history_of
from recipes.methods.pantry import pantry_of
from recipes.methods.verifier import Limits, faults, is_whole
from recipes.recipe import Line

PANTRY = pantry_of("Chicken and rice", [Line("2 chicken breasts"), Line("1 cup rice"), Line("1 onion")])
RICE, ONION = "Simmer the rice in water for 18 minutes.", "Fry the onion in oil for 5 minutes."
CHICKEN = "Fry the chicken for 12 minutes."


def kinds(steps, **options):
    return {fault.kind for fault in faults(steps, PANTRY, history_of((), PANTRY), **options)}


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        ([RICE, ONION, CHICKEN, "Serve."], set()),
        ([], {"empty"}),
        ([RICE, CHICKEN], {"unused"}),
        ([RICE, ONION, CHICKEN, "Stir in the cream."], {"invented"}),
        (["Season the chicken.", RICE, ONION, "Toss and serve."], {"raw"}),
        ([RICE, ONION, "Fry the chicken for 1 minute."], {"raw"}),
        (["Simmer the rice for 3 minutes.", ONION.replace("Fry", "Grill"), CHICKEN], {"raw"}),
        (["Preheat the oven to 350°F.", RICE, ONION, CHICKEN], {"order"}),
        ([RICE, ONION, "Bake the chicken for 30 minutes."], {"order"}),
        ([RICE, ONION, "Serve.", CHICKEN], {"order"}),
        ([RICE, ONION, "Fry the chicken for 3 hours."], {"time"}),
        ([RICE, ONION, CHICKEN, "Seal in jars and pressure can."], {"preserving"}),
    ],
)
def test_faults(steps, found):
    assert kinds(steps) == found


def test_the_oven_stays_within_what_similar_recipes_use():
    steps = ["Preheat the oven to 250°C.", RICE, ONION, "Bake the chicken for 30 minutes."]
    assert (kinds(steps), kinds(steps, limits=Limits((325, 425)))) == (set(), {"temperature"})


def test_a_dough_is_made_before_it_is_rolled():
    pantry = pantry_of("Flatbread", [Line("2 cups flour"), Line("1 cup water")])
    mix, roll, fry = "Mix the flour and water.", "Roll out the dough.", "Fry for 5 minutes, until cooked through."
    assert faults([mix, roll, fry], pantry, history_of((), pantry)) == []
    assert [fault.about for fault in faults([roll, mix, fry], pantry, history_of((), pantry))] == [
        "the dough is never made"
    ]


def test_an_avoided_food_is_a_fault_of_its_own():
    assert "avoided" in kinds([RICE, ONION, CHICKEN, "Top with butter."], avoids=["dairy"])


@pytest.mark.parametrize(
    ("steps", "whole"),
    [
        ([RICE, ONION, CHICKEN], True),
        ([RICE], False),
        ([RICE, ONION, "Fry the chicken in the"], False),
        (["Preheat the oven to 350°F.", "Put the chicken, rice and onion in a dish."], False),
    ],
)
def test_whole_or_cut_off(steps, whole):
    assert is_whole(PANTRY, history_of(steps, PANTRY)) == whole
