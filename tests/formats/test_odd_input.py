"""Input that no one means. How long it takes is measured by tests/benchmarks/readers.py."""

import pytest

from freecell.formats.whole_game import read_game
from freecell.model.errors import UnreadableError
from tests.formats.forms import UNITS, read_as_anything
from tests.support import DATA

CLEAN = (DATA / "boards" / "freecell-617-headers.txt").read_text()

ODD = {
    "a megabyte of blank lines": "\n" * 2**20,
    "a megabyte of accents": "a" + "\u0316\u0301" * 500_000,
    "more moves than any game has": "FreeCell #1\n1a " + "ab ba " * 10_100,
    "half of a surrogate pair": CLEAN.replace("4H", "\ud83d"),
    "digits of another script": "FreeCell #٣\nMoves:\n٣a ²b",
    "letters that fold to Latin ones": CLEAN.replace("Foundations", "Foundatİonſ") + "1\u212a",
    "piles that no table has": "Move 99 cards from freecell 99 to stack 99",
    "the solver's move from home": "Move a card from the foundations to the foundations",
    "a display that has only its rulers": "H-0 C-0 D-0 S-0\n--- ---\n--- ---\n --  --  --  --",
    "lists of nothing": "[[], [], []]",
    "labels and no cards": "Founds: H-K\n1:\nRow 2:\n3.\nColumn 4\n-",
    "a number too long to convert": "deal " + "9" * 5_000 + "\n" + "9" * 5_000 + ". 1a",
}


@pytest.mark.parametrize("text", ODD.values(), ids=ODD)
def test_it_gives_a_game_or_a_clear_error(text):
    read_as_anything(text)


@pytest.mark.parametrize("start", ["", "1a "])
@pytest.mark.parametrize("unit", UNITS, ids=ascii)
def test_so_does_anything_repeated_past_the_depth_of_pythons_stack(start, unit):
    read_as_anything(start + unit * 1_100)


@pytest.mark.parametrize(
    "text",
    ["7S " * 601, "7S " + "- " * 600, "7S,\n" * 300 + "7S" + "," * 400],
    ids=["cards", "dashes", "empty fields"],
)
def test_a_table_far_larger_than_any_board_is_refused_at_once(text):
    with pytest.raises(UnreadableError, match="too much text to be one board"):
        read_game(text)
