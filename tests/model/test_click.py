"""Where one click sends a card: each test offers a choice and the one after it."""

from freecell.model.click import best_move, home_or_cell, move_home
from freecell.model.position import Area, Move
from freecell.model.refusal import Reason, Refusal
from freecell.model.variants import VARIANTS
from tests.model.playouts import BY_SUIT, KINGS_ONLY, each_variant
from tests.support import cell, column, foundation, table

FREECELL = VARIANTS["freecell"]
FIRST = column(0)


def click(variant, position, source=FIRST, size=1):
    found = best_move(variant, position, source, size)
    return found.reason if isinstance(found, Refusal) else found.target


@each_variant()
def test_a_click_sends_a_safe_card_home_rather_than_onto_a_card(variant):
    assert click(variant, table(variant, ["9C AH", "2S", "2H"])) == foundation(0)


@each_variant(but=BY_SUIT)
def test_a_card_that_is_not_safe_goes_onto_a_card_rather_than_home(variant):
    assert click(variant, table(variant, ["9C 5H", "6S"], home=[4])) == column(1)


@each_variant(but=BY_SUIT)
def test_a_click_prefers_the_longest_run_and_then_the_leftmost(variant):
    assert click(variant, table(variant, ["9C 5H", "KD QS 2D 6S", "7H 6C"])) == column(2)
    assert click(variant, table(variant, ["9C 5H", "6S", "KD 6C"])) == column(1)


@each_variant(but=BY_SUIT)
def test_a_card_that_lies_on_a_parent_goes_home_or_to_another_before_a_cell(variant):
    assert click(variant, table(variant, ["6C 5H", "6S"], home=[4])) == foundation(0)
    assert click(variant, table(variant, ["6C 5H", "6S"])) == column(1)


def test_clicks_take_no_cell_while_a_parent_is_free():
    variant = VARIANTS["super-challenge"]
    position, onto_cards = variant.deal(347), 0
    for _click in range(4):
        move = best_move(variant, position, column(4), 1)
        if any(variant.builds_on(position[column(4)][-1], c[-1]) for c in position.columns):
            assert move.target.area is Area.COLUMN
            onto_cards += 1
        position = position.after(move)
    assert onto_cards


@each_variant()
def test_a_card_goes_home_rather_than_to_a_cell(variant):
    assert click(variant, table(variant, ["9C 5H"], home=[4])) == foundation(0)


@each_variant()
def test_a_card_goes_to_a_cell_and_only_then_to_an_empty_column(variant):
    assert click(variant, table(variant, ["9C KH"], "2D")) == cell(1)
    assert click(variant, table(variant, ["9C KH"], "2D " * variant.cells)) == column(1)


@each_variant(but=(*BY_SUIT, "super-challenge"))
def test_a_run_goes_to_an_empty_column(variant):
    assert click(variant, table(variant, ["9C KH QS"]), size=2) == column(1)


@each_variant()
def test_a_click_never_goes_from_cell_to_cell(variant):
    assert click(variant, table(variant, ["2C"], "KH"), cell(0)) == column(1)
    assert (
        click(variant, table(variant, ["2C"] * variant.columns, "KH"), cell(0))
        is Reason.NO_PLACE_FOR_CARD
    )


@each_variant("super-challenge", *(name for name in KINGS_ONLY if name not in BY_SUIT))
def test_a_run_that_stays_is_told_the_rule_that_stops_it(variant):
    assert click(variant, table(variant, ["9C 5H 4S"]), size=2) is Reason.EMPTY_COLUMN_RULE


def test_a_click_on_a_covered_card_is_refused():
    assert click(FREECELL, table(FREECELL, ["AH 9C"]), size=2) is Reason.NOT_A_RUN


def test_a_card_sent_home_finds_the_foundation_that_takes_it():
    triple = VARIANTS["triple"]
    position = table(triple, ["3H", "9H"], home=[1, 5, 2])
    assert move_home(position, FIRST) == Move(FIRST, foundation(2))
    assert triple.refusal(position, move_home(position, column(1))).reason is Reason.FOUNDATION_RULE


def test_the_classic_double_click_goes_home_or_else_to_a_cell():
    position = table(FREECELL, ["5H", "5D", "6S"], "KC", home=[4])
    assert home_or_cell(FREECELL, position, FIRST).target == foundation(0)
    assert home_or_cell(FREECELL, position, column(1)).target == cell(1)
    assert home_or_cell(FREECELL, position, cell(0)).reason is Reason.NEITHER_HOME_NOR_CELL
