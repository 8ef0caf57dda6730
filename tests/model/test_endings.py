import pytest
from hypothesis import given, settings

from freecell.formats.board_reader import read_opening
from freecell.model.endings import Ending, ending, real_moves
from freecell.model.variants import VARIANTS
from tests.model.playouts import BY_SUIT, KINGS_ONLY, deals, each_variant, random_position, variants
from tests.support import DATA, table

FREECELL = VARIANTS["freecell"]


def blocked(variant, columns=(), cells=None):
    """Nothing but the given columns can move: every other place shows a five."""
    others = ["AH 5C"] * (variant.columns - len(columns))
    return table(variant, [*columns, *others], "5D " * variant.cells if cells is None else cells)


@each_variant()
def test_a_game_is_won_when_every_card_is_home(variant):
    full = [13] * 4 * variant.decks
    assert ending(variant, table(variant, [], home=full)) is Ending.WON
    assert ending(variant, table(variant, [], "KH", home=[12, *full[1:]])) is None


@each_variant()
def test_a_game_is_lost_when_no_legal_move_is_left(variant):
    assert ending(variant, blocked(variant)) is Ending.NO_MOVES
    assert ending(variant, blocked(variant, ["5S AH"])) is None


@each_variant(but=["forecell"])
def test_a_fresh_deal_with_an_empty_cell_has_not_ended(variant):
    assert ending(variant, variant.deal(1)) is None


def test_a_deal_that_fills_the_cells_can_be_lost_before_the_first_move():
    forecell = VARIANTS["forecell"]
    assert ending(forecell, forecell.deal(1)) is Ending.NO_MOVES


@pytest.mark.parametrize("name", ["super-challenge", "triple"])
def test_the_samples_of_lost_games_are_lost(name):
    data = (DATA / "boards" / f"{name}-no-legal-move.txt").read_bytes()
    game = read_opening(data, variant=VARIANTS[name]).game
    assert ending(game.variant, game.start) is Ending.NO_MOVES


@each_variant(*KINGS_ONLY)
def test_sliding_a_card_from_cell_to_cell_is_not_a_move_that_is_left(variant):
    position = table(variant, [], "5D")
    assert list(variant.legal_moves(position))
    assert ending(variant, position) is Ending.NO_MOVES


@each_variant(*KINGS_ONLY)
def test_sliding_a_whole_column_into_an_empty_one_is_not_a_move_that_is_left(variant):
    position = blocked(variant, ["KS", ""])
    assert list(variant.legal_moves(position))
    assert ending(variant, position) is Ending.NO_MOVES
    assert ending(variant, blocked(variant, ["AS KS", ""])) is None


@each_variant(but=BY_SUIT)
def test_a_card_that_can_only_change_parents_goes_back_and_forth(variant):
    assert ending(variant, blocked(variant, ["AC TS 9H", "AS TC"])) is Ending.BACK_AND_FORTH


def test_a_change_of_parents_that_frees_a_useful_card_is_no_ending():
    position = table(FREECELL, ["AC TS 9H", "AS TC", *["AH 5C"] * 6], "5D " * 4, home=(0, 0, 0, 9))
    assert ending(FREECELL, position) is None


@settings(max_examples=50)
@given(variants, deals)
def test_the_moves_that_count_reach_all_that_the_legal_moves_reach(variant, seed):
    position = random_position(variant, seed)

    def reached(moves):
        return {position.after(move).essence for move in moves}

    expected = reached(variant.legal_moves(position)) - {position.essence}
    assert reached(real_moves(variant, position)) == expected
