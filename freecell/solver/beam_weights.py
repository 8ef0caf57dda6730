"""What the beam search likes and dislikes: a guess at the moves that a position still needs.

They were fitted together by an evolution strategy, on random packs, so no single one means much by
itself. No value can make a solution wrong, only longer.
"""

from typing import NamedTuple

from freecell.model.variants import FreeCell
from freecell.model.variants.options import Empty


class BeamWeights(NamedTuple):
    # The cost of a position.
    card: int  # Each card that is not home.
    cell: int  # Each full cell,
    cell_rank: int  # and times its card's rank.
    crowding: int  # Times the square of the full cells, over all cells.
    cramp: int  # Divided by one more than the free cells and columns.
    column: int  # Each column in use,
    low_base: int  # and times how far its first card is below a king,
    king_base: int  # or if that is a king.
    gap: int  # Each card that is not on a parent (a gap),
    gap_rank: int  # and times its rank,
    gap_again: int  # and times the gaps beneath it,
    gap_over_low: int  # and times how low the lowest card beneath it is,
    gap_rise: int  # and times how far it is above that card,
    gap_king: int  # and if it is a king,
    gap_over_parent: int  # and if it buries a parent of its own.
    run_over_gap: int  # Each card on a parent, if there is a gap beneath it,
    run_over_low: int  # and times how low the lowest card beneath it is.
    over_lower: int  # Each card above a lower one,
    run_over_lower: int  # and each run with such a card.
    run_over_colour: int  # Each run with a card above a lower one of its colour.
    over_suit: int  # Each card above a lower one of its suit,
    run_over_suit: int  # and each run with such a card.
    over_twin: int  # Each card above a twin.
    ready_second: int  # Each card that fits a foundation and lies under one card,
    ready_third: int  # or under two.
    # Added to the guess at a move that has not been made yet, if it
    uncovers_ready: int  # uncovers a card that fits a foundation,
    nears_ready: int  # leaves one card on such a card,
    to_cell: int  # goes to a cell,
    to_floor: int  # goes to an empty column,
    splits: int  # or takes a card off its parent.


def beam_weights_for(variant: FreeCell) -> BeamWeights:
    if variant.decks > 1:
        return _DECKS
    return _SINGLE if variant.empty is Empty.SINGLE else _ONE_DECK


# fmt: off
_ONE_DECK = BeamWeights(
    card=88, cell=699, cell_rank=56, crowding=-284, cramp=777, column=653, low_base=2,
    king_base=-374, gap=310, gap_rank=0, gap_again=-34, gap_over_low=8, gap_rise=10, gap_king=79,
    gap_over_parent=-236, run_over_gap=-2, run_over_low=11, over_lower=93, run_over_lower=509,
    run_over_colour=76, over_suit=5, run_over_suit=171, over_twin=-45, ready_second=-264,
    ready_third=121, uncovers_ready=-738, nears_ready=-527, to_cell=200, to_floor=293, splits=520,
)
_SINGLE = BeamWeights(
    card=-97, cell=751, cell_rank=-11, crowding=333, cramp=1026, column=288, low_base=71,
    king_base=-364, gap=150, gap_rank=18, gap_again=6, gap_over_low=30, gap_rise=-6, gap_king=824,
    gap_over_parent=157, run_over_gap=164, run_over_low=10, over_lower=184, run_over_lower=854,
    run_over_colour=164, over_suit=124, run_over_suit=146, over_twin=56, ready_second=-255,
    ready_third=-181, uncovers_ready=-330, nears_ready=-119, to_cell=147, to_floor=655, splits=27,
)
_DECKS = BeamWeights(
    card=6, cell=88, cell_rank=46, crowding=246, cramp=-949, column=908, low_base=36, king_base=-65,
    gap=-91, gap_rank=-8, gap_again=-12, gap_over_low=51, gap_rise=40, gap_king=-32,
    gap_over_parent=-162, run_over_gap=-3, run_over_low=17, over_lower=14, run_over_lower=312,
    run_over_colour=38, over_suit=100, run_over_suit=169, over_twin=-202, ready_second=-481,
    ready_third=-175, uncovers_ready=-796, nears_ready=-474, to_cell=-3, to_floor=45, splits=420,
)
# fmt: on
