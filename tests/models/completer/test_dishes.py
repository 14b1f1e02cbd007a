"""Kinds of dish that a near but wrong method would ruin, through the shipped graph."""

import pytest

from models.completer.completion import Request, complete
from recipes.recipe import Line

# A title, its ingredients, and phrases that its steps must hold in this order.
DISHES = [
    ("Herbed cheese ball", "8 oz cream cheese; 1 cup grated cheddar; 1/2 cup pecans", "Shape into a ball; pecans"),
    ("Prawn summer rolls", "8 rice papers; 200 g prawns; 1 cucumber; 2 tbsp hoisin sauce", "cooked through; Dip"),
    ("Baked turkey meatballs", "1 lb ground turkey; 1 egg; 1/2 cup breadcrumbs", "small balls; Bake; 165°F"),
    ("Monkey bread", "2 cans refrigerated biscuits; 1 cup sugar; 1/2 cup butter", "bite-size; Bake for"),
    ("Jam Swiss roll", "3 eggs; 75 g sugar; 75 g flour; 4 tbsp raspberry jam", "bake for; roll up; jam"),
    ("Almond biscotti", "2 eggs; 1 cup sugar; 2 cups flour; 1 cup almonds", "logs; slices; 15 minutes more"),
    ("Scotch eggs", "5 eggs; 400 g sausage meat; 1 cup breadcrumbs; oil for frying", "peel; Wrap; 160°F"),
    ("Poached pears", "4 pears; 2 cups red wine; 1/2 cup sugar; 1 cinnamon stick", "simmer gently; syrupy"),
    ("Shirred eggs", "1 tbsp butter; 4 eggs; 2 tbsp cream", "Crack in; Bake the eggs"),
    ("Homemade paneer", "2 litres whole milk; 3 tbsp lemon juice", "curds; drain; press"),
    ("Cheese soufflé", "2 tbsp butter; 2 tbsp flour; 1 cup milk; 4 eggs; 1 cup grated gruyere", "stiff peaks; Bake"),
    ("Hollandaise sauce", "3 egg yolks; 1 tbsp lemon juice; 1/2 cup butter", "160°F; small piece at a time"),
    ("Spanish omelette", "500 g potatoes; 1 onion; 1 cup olive oil; 6 eggs", "Pour off; Turn it over"),
    ("Apple butter", "3 pounds apples; 2 cups apple cider; 1 cup sugar", "simmer; spreadable"),
    ("Sesame bagels", "4 cups flour; 2 tsp yeast; 1 1/4 cups water; 2 tsp salt", "ring; Simmer; Bake"),
    ("Vegetable samosas", "2 cups flour; 3 potatoes; 1 cup peas; 1 tsp cumin; oil for frying", "filling; Fry"),
    ("Lemon bars", "1 cup butter; 1/2 cup sugar; 2 cups flour; 4 eggs; 1 cup sugar; 2 lemons", "press; Pour over"),
    (
        "Lemon meringue pie",
        "1 pie crust; 1 cup sugar; 3 tbsp cornstarch; 1 1/2 cups water; 2 lemons; 4 eggs; 6 tbsp sugar",
        "yolks; Pour into the case; stiff peaks",
    ),
    (
        "Cinnamon loaf",
        "2 cups flour; 1 cup sugar; 2 tsp baking powder; 1 cup milk; 2 eggs; 2 tbsp sugar; 1 tsp cinnamon",
        "Spread the batter; cinnamon; Bake",
    ),
    (
        "Roast chicken",
        "1 whole chicken; 1 cup salt; 4 quarts water; 2 tbsp butter",
        "salt; discard the brine; Roast the whole chicken",
    ),
    ("Lentil salad", "1 cup lentils; 3 cups water; 1 cucumber; 2 tbsp olive oil", "Use the water for this; dressing"),
    (
        "Pea soup",
        "1 pound split green peas; 8 cups water; 1 onion",
        "split green peas and simmer, partly covered, for 35",
    ),
]


def completed(title, lines):
    return complete(Request(title, tuple(map(Line, lines.split("; ")))))


@pytest.mark.parametrize(("title", "lines", "phrases"), DISHES, ids=[dish[0] for dish in DISHES])
def test_a_dish_gets_the_stages_that_make_it_what_it_is(title, lines, phrases):
    whole = rest = " ".join(completed(title, lines).steps)
    for phrase in phrases.split("; "):
        assert phrase in rest, whole
        rest = rest.partition(phrase)[2]


def test_no_use_is_guessed_for_a_dangerous_ingredient():
    done = completed("Pretzels", "4 cups flour; 2 tsp yeast; 1 1/2 cups water; 1/4 cup food-grade lye")
    assert (done.steps, done.refusal) == ([], "unsound")


def test_nothing_is_brewed():
    assert completed("Plum wine", "2 kg plums; 1 kg sugar; 4 litres water; 1 packet yeast").refusal == "preserving"
