"""A position as clean board text: the format of Freecell Solver, with the variant added."""

from freecell.model.cards import RANK_LETTERS
from freecell.model.position import Area, Position
from freecell.model.variants import FreeCell


def write_board(variant: FreeCell, position: Position) -> str:
    """Every line ends in a line break, the last one too."""
    foundations = (
        f"{position.foundation_suit(pile).letter}-{RANK_LETTERS[len(position[pile])]}"
        for pile in position.piles(Area.FOUNDATION)
    )
    lines = [
        ["Foundations:", *foundations],
        ["Freecells:", *(str(cell[0]) if cell else "-" for cell in position.cells)],
        *([":", *map(str, column)] for column in position.columns),
        ["Variant:", variant.id],  # Freecell Solver ignores it here, and refuses it at the top.
    ]
    return "".join(" ".join(words) + "\n" for words in lines)
