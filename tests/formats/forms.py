"""The forms in which people and programs write a position, for tests and benchmarks."""

import json
import re
from itertools import zip_longest

from freecell.formats.board_reader import read_opening
from freecell.formats.opening import Opening
from freecell.formats.whole_game import read_game, replay_game, with_moves
from freecell.model.cards import RANK_LETTERS
from freecell.model.errors import PartlyReadError, UnreadableError
from freecell.model.game import Game
from freecell.model.position import Area
from freecell.model.variants import VARIANTS, get_variant
from tests.model.playouts import card_ids, random_game, random_position


def homes(position):
    piles = position.piles(Area.FOUNDATION)
    return [f"{position.foundation_suit(p).letter}-{RANK_LETTERS[len(position[p])]}" for p in piles]


def cells(position, gap="-"):
    return [str(cell[0]) if cell else gap for cell in position.cells]


def headers(position):
    return f"Foundations: {' '.join(homes(position))}\nFreecells: {' '.join(cells(position))}\n"


def columns(position, empty=""):
    return [" ".join(map(str, column)) or empty for column in position.columns]


def grid(position):
    return [[str(card) for card in row] for row in zip_longest(*position.columns, fillvalue="")]


def rows(position, field="{:2}", separator=" ", ten="T"):
    return [
        separator.join(field.format(card.replace("T", ten)) for card in row).rstrip(" ")
        for row in grid(position)
    ]


def dashed(position, gap):
    return [" ".join(card or gap for card in row) for row in grid(position)]


def numbered(pattern, lines):
    return [pattern.format(line, n=n) for n, line in enumerate(lines, 1)]


def headed(write):
    return lambda position: headers(position) + "".join(f"{line}\n" for line in write(position))


def pysol(position):
    tops = [top for top in homes(position) if not top.endswith("0")]
    prefixed = ("Founds:", tops), ("FC:", cells(position))
    lines = [" ".join([name, *words]) for name, words in prefixed if words]
    return "".join(f"{line}\n" for line in lines + columns(position))


def top_row(position, gap="  "):
    tops = [str(pile[-1]) if pile else gap for pile in position.foundations]
    return "\n".join([" ".join(cells(position, gap) + tops), *rows(position)])


def as_json(position, **options):
    lists = [list(map(str, column)) for column in position.columns]
    values = {"freecells": cells(position, None), "foundations": homes(position), "columns": lists}
    return json.dumps(values, **options)


def padded_columns(position):
    depth = max(map(len, position.columns))
    return [",".join([*map(str, c), *[""] * (depth - len(c))]) for c in position.columns]


# These keep every card's place, whatever the position.
EXACT = {
    "colons": headed(lambda p: numbered(": {}", columns(p))),
    "named columns": headed(lambda p: numbered("Column {n}: {}", columns(p))),
    "numbered columns": headed(lambda p: numbered("{n}: {}", columns(p))),
    "PySolFC": pysol,
    "JSON": as_json,
    "JSON, indented": lambda p: as_json(p, indent=2),
    "clean text on one line": lambda p: " ".join(EXACT["colons"](p).split()),
    "named rows": headed(lambda p: numbered("Row {n}: {}", dashed(p, "--"))),
}
FORMS = EXACT | {
    "columns, dash if empty": headed(lambda p: columns(p, "-")),
    "columns, blank if empty": headed(columns),
    "columns with commas": headed(padded_columns),
    "columns, Markdown": headed(
        lambda p: ["|---|---|", *numbered("| {} |", [c.replace(" ", " | ") for c in columns(p)])]
    ),
    "columns on one line": headed(lambda p: [" / ".join(columns(p, "-"))]),
    "rows": headed(rows),
    "rows, wide": headed(lambda p: rows(p, separator="  ")),
    "rows, very wide": headed(lambda p: rows(p, separator="    ")),
    "rows, indented": headed(lambda p: numbered("    {}", rows(p))),
    "rows in a code block": lambda p: "\n".join(numbered("    {}", FORMS["rows"](p).splitlines())),
    "rows, tens push": headed(lambda p: rows(p, ten="10")),
    "rows, tens to the left": headed(lambda p: rows(p, "{:>3}", ten="10")),
    "rows, tens to the right": headed(lambda p: rows(p, "{:3}", ten="10")),
    "rows, numbered": headed(lambda p: numbered("{n}: {}", rows(p))),
    "rows, named, spaces": headed(lambda p: numbered("Row {n}: {}", rows(p))),
    "rows under headings": headed(
        lambda p: ["".join(f"{n:<3}" for n in range(1, len(p.columns) + 1)), *rows(p)]
    ),
    "rows, dashes": headed(lambda p: dashed(p, "-")),
    "rows, dashes inside": headed(lambda p: [row.rstrip(" -") for row in dashed(p, "--")]),
    "rows, brackets": headed(lambda p: rows(p, "[{:2}]", "")),
    "rows, commas": headed(lambda p: rows(p, "{}", ",")),
    "rows, tabs": headed(lambda p: rows(p, "{}", "\t", "10")),
    "rows, Markdown": headed(lambda p: numbered("| {} |", rows(p, "{:2}", " | "))),
    "rows, gaps lost": headed(lambda p: [" ".join(row.split()) for row in rows(p)]),
    "rows, gaps lost, commas": headed(lambda p: [",".join(row.split()) + "," for row in rows(p)]),
    "cells below their label": lambda p: FORMS["rows"](p).replace("cells: ", "cells:\n"),
    "all below their labels": lambda p: re.sub(": ", ":\n", FORMS["rows, dashes"](p)),
    "top row": top_row,
    "top row, dashes": lambda p: top_row(p, "--"),
}

_CHANGED = [
    "freecell:cells=0",
    "freecell:columns=4,cells=14",
    "freecell:columns=7",
    "double:cells=4,filled=4,runs=free",
    "triple:cells=7",
    "triple:decks=4,columns=16,cells=14",
]
RULES = [*VARIANTS.values(), *map(get_variant, _CHANGED)]


def mid_games(variant, seed):
    """One that is made up, and one that was played."""
    return random_position(variant, seed), random_game(variant, seed, 5 + seed % 12).position


def outcome(text, variant, position):
    try:
        opening = read_opening(text, variant=variant)
    except UnreadableError:
        return "refused"
    # Most forms list only the foundations that are begun, so twins may change places.
    found, meant = ((p.columns, p.cells, sorted(homes(p))) for p in (opening.game.start, position))
    return "warned" if opening.doubt else "read" if found == meant else "misread"


# Repeated many times over, each strains another part of the readers.
UNITS = [
    *("\n", " ", "\r\n", "\t", ",", ",\n", "x", "x\n", "> ", "[", "[[", "[[],", "(", "{", "#\n"),
    *("7D", "7D ", "7D\n", "1", "1\n", "1. ", "H-0", "H-0 ", "FC:", "FC:\n", "Moves:\n", "-=-="),
    *("\u0301", "\u0316\u0301", "\ufdfa", "😀", "&amp;", "35 ", "35\n", "ah\n", "a - ", "a="),
    *("deal 1 ", "1a a2 2a a1 ", "1a ab ba ", "Move a card from stack 1 to stack 2\n", "--- "),
    *(": ", "a/", "- ", "7D,", "7D  "),
]


def read_as_anything(data):
    """Only an error that names its cause may come of it, or a position that keeps its promise."""
    try:
        opening = read_game(data)
        assert card_ids(opening.game.start) == list(range(52 * opening.game.variant.decks))
        replay_game(opening)
    except PartlyReadError as error:
        ids = card_ids(error.position)
        assert len(set(ids)) == len(ids) and max(ids, default=0) < 52 * error.variant.decks
        assert error.position.piles() == error.variant.deal(1).piles()
    except UnreadableError as error:
        assert str(error).isprintable()
    try:
        replay_game(with_moves(Opening(Game.dealt(RULES[2], 61), False), data))
    except UnreadableError as error:
        assert str(error).isprintable()
