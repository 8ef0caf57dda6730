"""Compares verdicts with fc-solve's under changed rules: `python -m tests.benchmarks.peer`.

Its "could not solve" is a proof only with the moves of single cards, and so only for limited runs.
"""

import argparse
import os
import subprocess
from collections import Counter
from itertools import product

from freecell.cli.inputs import deal_numbers
from freecell.formats.clean_board import write_board
from freecell.model.variants import CLASSIC, Build, Empty, Runs, changed
from freecell.solver import Verdict, solve

BUILT_BY = {Build.COLOUR: "alternate_color", Build.SUIT: "suit", Build.ANY: "rank"}
# While runs are limited, `single` wins what `any` wins. With free runs it has no counterpart.
FILLED_BY = {Empty.ANY: "all", Empty.SINGLE: "all", Empty.KINGS: "kings", Empty.NONE: "none"}
# So many that some deals are won and some lost.
CELLS = {Build.COLOUR: (1, 1, 3, 4), Build.SUIT: (3, 3, 4, 5), Build.ANY: (0, 0, 1, 2)}


def peer(variant, deal, budget):
    is_limited = variant.runs is Runs.LIMITED
    command = (
        f"fc-solve --method soft-dfs -to {'01ABCDE' if is_limited else '0123456789ABCDE'} "
        f"--max-iters {budget} -sel -m --freecells-num {variant.cells} "
        f"--sequences-are-built-by {BUILT_BY[variant.build]} "
        f"--empty-stacks-filled-by {FILLED_BY[variant.empty]} "
        f"--sequence-move {'limited' if is_limited else 'unlimited'}"
    )
    board = [
        line for line in write_board(variant, variant.deal(deal)).splitlines() if line[0] == ":"
    ]
    printed = subprocess.run(
        command.split(),
        input="\n".join(board) + "\n",
        capture_output=True,
        text=True,
        env=os.environ | {"FREECELL_SOLVER_QUIET": "1"},
    ).stdout
    assert "Total number of states checked" in printed, printed
    if "This game is solveable" in printed:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if is_limited and "could not solve" in printed else Verdict.UNKNOWN


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deal", default="1-40", type=deal_numbers, metavar="N-M")
    parser.add_argument("--budget", default=5_000, type=int, help="fc-solve gets 20 times as many")
    args = parser.parse_args()
    total = Counter()
    for build, (n, empty), runs in product(Build, enumerate(Empty), Runs):
        if (empty, runs) == (Empty.SINGLE, Runs.FREE):
            continue
        changes = {"cells": CELLS[build][n], "build": build, "empty": empty, "runs": runs}
        variant, counts = changed(CLASSIC, changes), Counter()
        for deal in args.deal:
            ours = solve(variant, variant.deal(deal), max_states=args.budget).verdict
            theirs = peer(variant, deal, 20 * args.budget)
            assert ours is theirs or Verdict.UNKNOWN in (ours, theirs), (variant.id, deal, ours)
            counts[f"{ours}/{theirs}"] += 1
        print(variant.id, dict(counts), flush=True)
        total += counts
    print("No contradiction. Ours/theirs:", dict(total))


if __name__ == "__main__":
    main()
