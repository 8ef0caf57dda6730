"""What the search likes and dislikes. Whole numbers, so that every machine searches alike.

They were fitted together by an evolution strategy, on deals below 10,000, so no single one means
much by itself. They steer only the order of the search: no value can make a verdict wrong.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from freecell.model.cards import ACE, Card, Suit
from freecell.model.variants import FreeCell


class Weights(NamedTuple):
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
    gap_over_lower: int  # and if that card is lower than itself.
    run_over_gap: int  # Each card on a parent, if there is a gap beneath it,
    run_over_low: int  # and times how low the lowest card beneath it is.
    run_over_lower: int  # Each card on a parent, above a lower card.
    over_own_suit: int  # Each card above a lower one of its own suit.
    # The cost of the way there.
    combo: int  # Each combo made so far,
    dig: int  # and each card that it dug.
    repeat: int  # Times the root of the earlier visits to the same plateau.
    # The guess at a combo that has not been made yet.
    doubt: int  # Added to every guess.
    few_combos: int  # Added too, divided by four more than the number of combos.
    goes_home: int  # Taken off for a combo that sends a card home,
    uncovers_ready: int  # or uncovers a card that fits a foundation,
    uncovers_parent: int  # or uncovers a parent for a card in a cell.
    shallow: int  # Combos that dig more cards than this
    deep: int  # wait until the search has got this much worse.

    def shaken(self, seed: int) -> "Weights":
        return Weights(*shaken(self, seed))._replace(shallow=self.shallow)


def shaken(weights: Iterable[int], seed: int) -> list[int]:
    """Each weight changed by up to half. Of `Random`, only `random()` is the same for ever."""
    dice = Random(seed)
    return [weight * (50 + int(100 * dice.random())) // 100 for weight in weights]


class Profile(NamedTuple):
    thorough: Weights  # Fitted to win hard positions.
    direct: Weights | None = None  # Fitted to win ordinary ones in few moves.


def profile_for(variant: FreeCell) -> Profile:
    if variant.decks > 1:
        return Profile(_DECKS, _DECKS_DIRECT)
    if variant.children_of(Card(2, Suit.SPADES)) == [Card(ACE, Suit.SPADES)]:
        return Profile(_SUIT if variant.any_card_fills_a_column else _SUIT_KINGS)
    if variant.any_card_fills_a_column:
        return Profile(_ONE_DECK, _ONE_DECK_DIRECT)
    return Profile(_KINGS)


# fmt: off
_ONE_DECK_DIRECT = Weights(
    card=155, cell=111, cell_rank=18, crowding=15, cramp=832, column=275, low_base=9, gap=72,
    gap_rank=15, gap_again=-12, gap_over_low=2, gap_over_lower=101, run_over_gap=-87,
    run_over_low=10, run_over_lower=54, over_own_suit=9, combo=179, dig=77, repeat=115, doubt=121,
    few_combos=128, goes_home=112, uncovers_ready=184, uncovers_parent=69, shallow=1, deep=1437,
)
_ONE_DECK = Weights(
    card=108, cell=13, cell_rank=24, crowding=98, cramp=1392, column=427, low_base=18, gap=121,
    gap_rank=15, gap_again=6, gap_over_low=2, gap_over_lower=74, run_over_gap=62, run_over_low=2,
    run_over_lower=53, over_own_suit=36, combo=246, dig=72, repeat=213, doubt=172, few_combos=1472,
    goes_home=189, uncovers_ready=277, uncovers_parent=464, shallow=10, deep=0,
)
_DECKS_DIRECT = Weights(
    card=357, cell=-78, cell_rank=27, crowding=52, cramp=-16, column=126, low_base=4, gap=-157,
    gap_rank=22, gap_again=-9, gap_over_low=17, gap_over_lower=53, run_over_gap=0, run_over_low=0,
    run_over_lower=75, over_own_suit=39, combo=243, dig=112, repeat=100, doubt=205, few_combos=5184,
    goes_home=190, uncovers_ready=257, uncovers_parent=-34, shallow=1, deep=323,
)
_DECKS = Weights(
    card=259, cell=-127, cell_rank=24, crowding=169, cramp=500, column=413, low_base=-2, gap=-71,
    gap_rank=26, gap_again=-14, gap_over_low=22, gap_over_lower=-78, run_over_gap=-80,
    run_over_low=5, run_over_lower=66, over_own_suit=46, combo=176, dig=92, repeat=129, doubt=297,
    few_combos=4480, goes_home=394, uncovers_ready=316, uncovers_parent=341, shallow=2, deep=375,
)
_KINGS = Weights(
    card=181, cell=106, cell_rank=-1, crowding=113, cramp=376, column=141, low_base=9, gap=177,
    gap_rank=9, gap_again=-13, gap_over_low=-5, gap_over_lower=7, run_over_gap=24, run_over_low=0,
    run_over_lower=124, over_own_suit=24, combo=144, dig=28, repeat=286, doubt=-111,
    few_combos=2120, goes_home=64, uncovers_ready=-19, uncovers_parent=299, shallow=10, deep=0,
)
_SUIT = Weights(
    card=-39, cell=22, cell_rank=25, crowding=115, cramp=1524, column=377, low_base=13, gap=174,
    gap_rank=13, gap_again=8, gap_over_low=6, gap_over_lower=107, run_over_gap=56, run_over_low=4,
    run_over_lower=62, over_own_suit=47, combo=254, dig=120, repeat=281, doubt=130, few_combos=1696,
    goes_home=109, uncovers_ready=364, uncovers_parent=529, shallow=10, deep=0,
)
_SUIT_KINGS = Weights(
    card=129, cell=204, cell_rank=4, crowding=21, cramp=676, column=190, low_base=9, gap=123,
    gap_rank=5, gap_again=-8, gap_over_low=9, gap_over_lower=-44, run_over_gap=32, run_over_low=3,
    run_over_lower=99, over_own_suit=98, combo=163, dig=0, repeat=194, doubt=-148, few_combos=2512,
    goes_home=179, uncovers_ready=174, uncovers_parent=228, shallow=10, deep=0,
)
# fmt: on
