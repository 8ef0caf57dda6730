"""What the beam search likes and dislikes: a guess at the moves that a position still needs.

No value can make a solution wrong, only longer.
"""

from typing import NamedTuple

from freecell.model.variants import FreeCell


class BeamWeights(NamedTuple):
    # The cost of a position.
    card: int  # Each card that is not home.
    cell: int  # Each full cell,
    cell_rank: int  # and times its card's rank.
    crowding: int  # Times the square of the full cells, over all cells.
    cramp: int  # Divided by one more than the free cells and columns.
    column: int  # Each column in use,
    low_base: int  # and times how far its first card is below a king.
    gap: int  # Each card that is not on a parent (a gap),
    gap_rank: int  # and times its rank,
    gap_again: int  # and times the gaps beneath it,
    gap_over_low: int  # and times how low the lowest card beneath it is,
    gap_rise: int  # and times how far it is above that card.
    run_over_gap: int  # Each card on a parent, if there is a gap beneath it,
    run_over_low: int  # and times how low the lowest card beneath it is.
    over_lower: int  # Each card above a lower one,
    run_over_lower: int  # and each run with such a card.
    over_own_suit: int  # Each card above a lower one of its own suit,
    run_over_own_suit: int  # and each run with such a card.
    over_twin: int  # Each card above a twin.
    ready_second: int  # Each card that fits a foundation and lies under one card,
    ready_third: int  # or under two.
    # Added to the guess at a move that has not been made yet, if it
    uncovers_ready: int  # uncovers a card that fits a foundation,
    to_cell: int  # goes to a cell,
    to_floor: int  # goes to an empty column,
    splits: int  # or takes a card off its parent.


_WEIGHTS = BeamWeights(
    *(10, 40, 0, 0, 0, 40, 0, 30, 0, 0, 0, 0, 0, 0, 15, 50, 0, 80, 0, 0, 0, -20, 20, 20, 30)
)


def beam_weights_for(variant: FreeCell) -> BeamWeights:
    return _WEIGHTS
