import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.model.errors import IllegalMoveError
from freecell.model.game import Game
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from tests.model.playouts import games
from tests.support import cell, column

FIRST, SECOND, THIRD = (Move(column(n), cell(n)) for n in range(3))
GAME = Game.dealt(VARIANTS["triple"], 2)


def test_a_games_title_names_its_variant_and_its_deal():
    assert GAME.title == "Triple FreeCell #2"
    assert Game.at(GAME.variant, GAME.start).title == "Triple FreeCell"


def test_a_game_is_numbered_only_if_it_starts_as_its_number_says():
    assert GAME.is_numbered
    assert not Game.at(GAME.variant, GAME.start).is_numbered
    assert not Game.at(GAME.variant, GAME.start, deal=3).is_numbered


def test_a_move_and_its_flights_are_one_undo_step():
    played = GAME.after([FIRST, SECOND])
    game = played.at_cursor(0)
    assert (played.cursor, played.move_count) == (1, 2)
    assert (game.position, game.moves) == (game.start, [])
    assert (game.can_undo, game.can_redo) == (False, True)


def test_redo_still_leads_forward_after_a_restart():
    game = GAME.after([FIRST]).after([SECOND]).at_cursor(0).at_cursor(2)
    assert game.position == game.start.after_all([FIRST, SECOND])
    assert not game.can_redo


def test_a_new_move_after_undo_begins_a_line_and_keeps_the_old():
    game = GAME.after([FIRST]).after([SECOND]).at_cursor(0).after([THIRD])
    assert (game.moves, game.can_redo) == ([THIRD], False)
    assert game.positions == [game.start, game.start.after(THIRD)]
    assert [game.at_node(end).moves for end in game.ends] == [[FIRST, SECOND], [THIRD]]


def test_an_old_step_leads_into_its_old_line():
    game = GAME.after([FIRST]).after([SECOND]).at_cursor(0).after([THIRD])
    again = game.at_cursor(0).after([FIRST])
    assert (again.nodes, again.steps, again.cursor) == (game.nodes, [(FIRST,), (SECOND,)], 1)


def test_undo_and_redo_stop_at_the_ends():
    assert [GAME.after([FIRST]).at_cursor(n).cursor for n in (-1, 5)] == [0, 1]


def test_an_illegal_step_is_refused():
    with pytest.raises(IllegalMoveError):
        GAME.after([FIRST, FIRST])


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 12)), max_size=25))
def test_no_line_is_ever_destroyed(actions):
    game, reached = GAME, {}
    for node, source in actions:
        game = game.at_node(node % len(game.nodes))
        if () in game.position.cells:
            game = game.after([Move(column(source), cell(game.position.cells.index(())))])
        reached[game.here] = game.moves
    assert {node: game.at_node(node).moves for node in reached} == reached


def twins_told_apart(position):
    return [[card.id for card in position[pile]] for pile in position.piles()]


@settings(max_examples=30)
@given(games)
def test_undo_restores_each_earlier_position_card_for_card(game):
    moves = game.moves
    for cursor in range(len(moves), -1, -1):
        expected = game.variant.deal(game.deal).after_all(moves[:cursor])
        assert twins_told_apart(game.at_cursor(cursor).position) == twins_told_apart(expected)
