"""Runs the real Freecell Solver."""

import os
import re
import shutil
import subprocess

import pytest

from freecell.formats.clean_board import write_board

needs_fc_solve = pytest.mark.skipif(
    not shutil.which("fc-solve") and not os.environ.get("CI"), reason="fc-solve is not at hand"
)

RULES = {
    "freecell": "-l lg",
    "challenge": "-l lg",
    "bakers-game": "-g bakers_game",
    "forecell": "-g forecell",
    "eight-off": "-g eight_off",
    "seahaven": "-g seahaven",
    "double": "-l lg --decks-num 2 --stacks-num 10 --freecells-num 8",
}


def fc_solve(variant, deal, *options):
    command = ["fc-solve", *RULES[variant.id].split(), "-mi", "50000", *options]
    board = write_board(variant, variant.deal(deal))
    return subprocess.run(command, input=board, capture_output=True, text=True).stdout


def boards_in(output):
    return [re.sub(r"(?m)^(Move|-=).*\n", "", part) for part in output.split("=" * 20)[:-1]]
