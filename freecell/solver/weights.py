"""What the search likes and dislikes in a position. Whole numbers, so every machine agrees."""

from typing import NamedTuple

from freecell.model.variants import FreeCell


class Weights(NamedTuple):
    card: int = 24
    cell: int = 34
    crowding: int = 35
    column: int = 44
    low_base: int = 3
    gap: int = 38
    gap_over_low: int = 3
    gap_over_lower: int = 6
    run_over_lower: int = 8
    move: int = 6
    imbalance: int = 3
    optimism: int = 20
    repeat: int = 10


def weights_for(variant: FreeCell) -> Weights:
    if variant.decks > 1:
        return Weights(30, 7, 26, 61, 8, 38, 5, 15, 9, 6, 9)
    if not variant.any_card_fills_a_column:
        return Weights(12, 60, 32, 24, 2, 5, 4, 0, 24, 1, 4)
    return Weights()
