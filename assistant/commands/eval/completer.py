"""Score the written steps of held-out recipes, given only their titles and ingredients."""

import argparse
import json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--set", choices=["test", "development"], default="test")
    writers = ["plan", "both", "constructor", "endpoint"]
    parser.add_argument("--writer", choices=writers, action="append", help="may be repeated (default: plan)")
    parser.add_argument("--first", type=int, choices=range(1, 301), metavar="N", help="score only the first N recipes")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print the first N completions in full")
    parser.add_argument("--faults", action="store_true", help="name each recipe that fails a check")
    parser.add_argument("--json", action="store_true", help="print only JSON Lines, one a writer")


def run(args: argparse.Namespace) -> int:
    from models.completer import corpus
    from models.completer.scoring import outcomes, summary

    recipes = getattr(corpus.packs(), args.set)[: args.first]
    for writer in args.writer or ["plan"]:
        found = list(outcomes(recipes, writer))
        scores = {"writer": writer, **summary(found)}
        if args.json:
            print(json.dumps(scores))
            continue
        for number, outcome in enumerate(found, 1):
            faults = {
                "unused": outcome.unused,
                "added": outcome.added,
                "raw": outcome.raw,
                "heat": not outcome.heat_agrees,
            }
            if number <= args.show:
                print(f"{number}. {outcome.recipe.title}")
                print("  ", "; ".join(line.text for line in outcome.recipe.ingredients))
                print(*(f"   - {step}" for step in outcome.steps or ["(no steps)"]), sep="\n")
            if args.faults and any(faults.values()):
                named = {kind: fault for kind, fault in faults.items() if fault} if outcome.steps else "no steps"
                print(f"{number}. {outcome.recipe.title}: {named}")
        print(*(f"{name.replace('_', ' '):<22}{value}" for name, value in scores.items()), sep="\n", end="\n\n")
    return 0
