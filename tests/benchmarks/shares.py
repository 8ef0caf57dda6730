"""How many deals can be won under changed rules: `python -m tests.benchmarks.shares TABLE`.

Budgets are in positions, so every machine prints the same. Intervals are Wilson's, at 95%: they
reach from the lower bound if no undecided deal can be won, to the upper bound if all can.
"""

import argparse
from collections import Counter
from math import sqrt
from pathlib import Path

from freecell.cli.inputs import deal_numbers
from freecell.model.variants import get_variant
from freecell.solver import Verdict, solve

# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games".
PUBLISHED = {
    "freecell:cells=0": 0.002137,
    "freecell:cells=1": 0.19348,
    "freecell:cells=2": 0.79544,
    "freecell:cells=3": 0.99358,
    "freecell:columns=5": 0.03859,
    "freecell:columns=6": 0.61421,
    "freecell:columns=7": 0.98857,
}
# Each lists ever more cells, so a deal that one row wins, the later rows win too.
TABLES = {
    "freecell": [f"freecell:cells={cells}" for cells in range(5)],
    "triple": [f"triple:cells={cells}" for cells in range(4, 11)],
    "super-challenge": [f"super-challenge:cells={cells}" for cells in range(1, 5)],
}


def verdicts(names, deal, budget):
    """One for each row."""
    found = []
    for variant in map(get_variant, names):
        if Verdict.WINNABLE in found:
            found.append(Verdict.WINNABLE)
        else:
            found.append(solve(variant, variant.deal(deal), max_states=budget).verdict)
    return found


def wilson(hits, total, z=1.96):
    middle, reach = hits + z * z / 2, z * sqrt(hits * (total - hits) / total + z * z / 4)
    return max(0, middle - reach) / (total + z * z), (middle + reach) / (total + z * z)


def print_row(name, counts):
    won, lost, undecided = (counts[verdict] for verdict in Verdict)
    low, high = wilson(won, counts.total())[0], wilson(won + undecided, counts.total())[1]
    row = f"| `{name}` | {counts.total():,} | {won:,} | {lost:,} | {undecided:,} | "
    row += f"{low:.1%} to {high:.1%} |"
    if published := PUBLISHED.get(name):
        row += f" {published:.2%} | {'within' if low <= published <= high else 'OUTSIDE'}"
    print(row, flush=True)


def fewest_cells(path):
    """From lines that each give a deal and a number of cells."""
    return dict(map(int, line.split()) for line in path.read_text().splitlines())


def check_fewest(found, reference):
    wrong, undecided = [], []
    for deal in found.keys() & reference.keys():
        pairs = [(verdict, cells >= reference[deal]) for cells, verdict in enumerate(found[deal])]
        if {(Verdict.WINNABLE, False), (Verdict.UNWINNABLE, True)}.intersection(pairs):
            wrong.append(deal)
        elif Verdict.UNKNOWN in found[deal]:
            undecided.append(deal)
    print(f"Fewest cells: undecided {sorted(undecided)}; contradicted {sorted(wrong)}")
    return bool(wrong)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", help=f"{', '.join(TABLES)}, or one set of changed rules")
    parser.add_argument("--deal", default="1-1000", type=deal_numbers, metavar="N-M")
    parser.add_argument("--budget", default=100_000, type=int, help="positions for each verdict")
    parser.add_argument("--fewest", type=Path, help="a file of freecell's fewest cells to check")
    args = parser.parse_args()
    names = TABLES.get(args.table, [args.table])
    found = {deal: verdicts(names, deal, args.budget) for deal in args.deal}
    print("| Rules | Deals | Won | Lost | Undecided | Winnable | Published |")
    for name, row in zip(names, zip(*found.values(), strict=True), strict=True):
        print_row(name, Counter(row))
    return bool(args.fewest) and check_fewest(found, fewest_cells(args.fewest))


if __name__ == "__main__":
    raise SystemExit(main())
