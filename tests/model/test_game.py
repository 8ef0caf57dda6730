import pytest
from hypothesis import given, settings

from freecell.model.errors import IllegalMoveError
from freecell.model.game import Game
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from tests.model.playouts import games
from tests.support import cell, column

FIRST, SECOND, THIRD = (Move(column(n), cell(n)) for n in range(3))


@pytest.fixture
def game():
    return Game.dealt(VARIANTS["triple"], 2)


def test_a_games_title_names_its_variant_and_its_deal(game):
    assert game.title == "Triple FreeCell #2"
    assert Game(game.variant, game.start).title == "Triple FreeCell"


def test_a_move_and_its_flights_are_one_undo_step(game):
    game.play([FIRST, SECOND])
    game.go_to(game.cursor - 1)
    assert (game.position, game.moves) == (game.start, [])
    assert (game.can_undo, game.can_redo) == (False, True)


def test_redo_still_leads_forward_after_a_restart(game):
    game.play([FIRST])
    game.play([SECOND])
    game.go_to(0)
    game.go_to(2)
    assert game.position == game.start.after_all([FIRST, SECOND])
    assert not game.can_redo


def test_a_new_move_replaces_those_that_were_undone(game):
    game.play([FIRST])
    game.play([SECOND])
    game.go_to(0)
    game.play([THIRD])
    assert (game.moves, game.can_redo) == ([THIRD], False)
    assert game.positions == [game.start, game.start.after(THIRD)]


def test_undo_and_redo_stop_at_the_ends(game):
    game.play([FIRST])
    game.go_to(-1)
    assert game.cursor == 0
    game.go_to(5)
    assert game.cursor == 1


def test_an_illegal_step_changes_nothing(game):
    game.play([THIRD])
    game.go_to(0)
    with pytest.raises(IllegalMoveError):
        game.play([FIRST, FIRST])
    assert (game.position, game.steps) == (game.start, [(THIRD,)])


def twins_told_apart(position):
    return [[card.id for card in position[pile]] for pile in position.piles()]


@settings(max_examples=30)
@given(games)
def test_undo_restores_each_earlier_position_card_for_card(game):
    moves = game.moves
    for cursor in range(len(moves), -1, -1):
        game.go_to(cursor)
        expected = game.variant.deal(game.deal).after_all(moves[:cursor])
        assert twins_told_apart(game.position) == twins_told_apart(expected)
