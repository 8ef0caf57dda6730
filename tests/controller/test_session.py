from datetime import date

import pytest

from freecell.controller.settings import Animation, Settings
from freecell.deal_lists import Level, graded_deals, winnable_deals
from freecell.model.endings import Ending
from freecell.model.errors import IllegalMoveError
from freecell.model.game import Game
from freecell.model.homing import AutoHome
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from freecell.solver import Verdict, solve
from freecell.storage import Outcome
from tests.controller.fakes import dealt, play_any_move, sample, think, win
from tests.support import cell, column, foundation

FREECELL, TRIPLE = VARIANTS["freecell"], VARIANTS["triple"]


def outcomes(session):
    return {game.deal: game.outcome for game in session.store.history(None, 0, 50)}


def fall_into_the_twin_trap(session):
    session.play.move(Move(column(1), foundation(9)))
    assert session.play.ending is Ending.NO_MOVES


def test_the_first_start_deals_triple(start):
    game = start().game
    assert game.variant is TRIPLE
    assert game.deal in winnable_deals(TRIPLE)


def test_the_next_start_resumes_with_undo_redo_and_the_timer(start):
    first = start(dealt("super-challenge", 5))
    for number in range(3):
        first.play.move(Move(column(number), cell(number)))
    think(first)
    think(first, 4)
    first.play.undo()
    second = start()
    assert (second.game.steps, second.game.cursor) == (first.game.steps, 2)
    assert second.play.saved.seconds == 4


def test_the_start_after_a_win_deals_the_same_variant_anew(start):
    win(start(dealt("freecell", 1)))
    game = start().game
    assert game.variant is FREECELL
    assert not game.steps


def test_a_move_and_its_flights_are_one_undo_step(start):
    session = start(dealt("freecell", 2))  # Two aces lie at and near the end of column 1.
    assert not any(session.game.position.foundations)
    session.play.move(Move(column(1), cell(0)))
    assert session.play.move_count == 3
    session.play.undo()
    assert session.game.position == session.game.start


def test_an_illegal_move_changes_nothing(start):
    session = start(dealt("freecell", 1))
    with pytest.raises(IllegalMoveError):
        session.play.move(Move(column(0), column(1)))
    assert not session.game.steps


def test_redo_still_leads_forward_after_a_restart(start):
    session = start(dealt("freecell", 1))
    play_any_move(session)
    after = session.game.position
    session.play.restart()
    session.play.redo()
    assert session.game.position == after


def test_the_timer_runs_from_the_first_move_and_only_while_the_player_attends(start):
    session = start(dealt("freecell", 1))
    think(session, 3)
    play_any_move(session)
    think(session)
    think(session, 2, attentive=False)
    think(session, 4)
    think(session, 1)
    assert session.play.saved.seconds == 3


def test_the_timer_does_not_count_a_night_asleep(start):
    session = start(dealt("freecell", 1))
    play_any_move(session)
    think(session)
    think(session, 8 * 3600)
    assert session.play.saved.seconds < 10


def test_a_win_counts_once_and_stops_the_timer(start):
    session = start(dealt("freecell", 1))
    win(session)
    session.play.undo()
    think(session)
    think(session, 3)
    session.play.redo()
    figures = session.store.statistics(FREECELL)
    assert (figures.played, figures.won, figures.best_time) == (1, 1, 0)
    assert figures.fewest_moves == len(session.game.moves)


@pytest.mark.parametrize(("give_up", "fate"), [(False, Outcome.SET_ASIDE), (True, Outcome.LOST)])
def test_a_game_that_is_left_is_set_aside_or_given_up(start, give_up, fate):
    session = start(dealt("freecell", 1))
    play_any_move(session)
    session.start(dealt("freecell", 2), give_up=give_up)
    assert outcomes(session) == {1: fate}


def test_a_game_with_no_move_costs_nothing_to_leave(start):
    session = start(dealt("freecell", 1))
    assert session.in_progress(FREECELL) is None
    session.start(dealt("freecell", 2), give_up=True)
    assert outcomes(session) == {}


def test_each_variant_keeps_its_own_game(start):
    session = start(dealt("freecell", 1))
    play_any_move(session)
    position = session.game.position
    session.start(dealt("triple", 2), give_up=True)
    assert outcomes(session) == {1: Outcome.PLAYING}
    session.resume(session.in_progress(FREECELL))
    assert session.game.position == position


def test_a_deal_on_the_command_line_leaves_the_open_game_unfinished(start):
    play_any_move(start(dealt("freecell", 1)))
    assert outcomes(start(dealt("freecell", 2))) == {1: Outcome.SET_ASIDE}


def test_leaving_a_game_with_no_legal_move_is_a_loss_with_no_question(start):
    session = start(sample("triple-twin-trap"))
    fall_into_the_twin_trap(session)
    assert session.in_progress(TRIPLE) is None
    session.start(dealt("triple", 1))
    assert session.store.statistics(TRIPLE).lost == 1


def test_undo_after_a_loss_is_the_same_game_and_a_pasted_position_sets_no_record(start):
    session = start(sample("triple-twin-trap"))
    fall_into_the_twin_trap(session)
    session.play.undo()
    win(session)
    figures = session.store.statistics(TRIPLE)
    assert (figures.played, figures.won, figures.fewest_moves) == (1, 1, None)


def test_the_daily_deal_continues_where_it_was_left_and_makes_a_streak(start):
    session, today = start(dealt("freecell", 1)), date(2027, 3, 1)
    play_any_move(session)
    session.start_or_continue(dealt("freecell", 2), daily=today)
    play_any_move(session)
    session.start_or_continue(dealt("freecell", 1))
    assert session.game.cursor == 1
    session.start_or_continue(dealt("freecell", 2), daily=today)
    assert session.game.cursor == 1
    win(session)
    assert outcomes(session) == {1: Outcome.SET_ASIDE, 2: Outcome.WON}
    assert session.store.daily_streak(FREECELL, today) == 1


def test_a_random_deal_is_proved_winnable_ahead_of_time(start, monkeypatch):
    session = start(dealt("bakers-game", 1))
    candidates = iter([10, 14, 123_456])  # The first two cannot be won.
    monkeypatch.setattr(session.dealer, "any_deal", lambda: next(candidates))
    think(session)
    game = session.random_game(session.game.variant)
    assert game.deal == 123_456
    assert solve(game.variant, game.start).verdict is Verdict.WINNABLE


def test_without_winnable_deals_only_any_number_is_dealt(start, monkeypatch):
    session = start(dealt("freecell", 1))
    session.settings.change("winnable_only", False)
    monkeypatch.setattr(session.dealer, "any_deal", lambda: 11982)
    assert session.random_game(FREECELL).deal == 11982


def test_a_graded_deal_is_never_one_that_was_won(start, monkeypatch):
    session = start(dealt("freecell", 1))
    last, *others = graded_deals(FREECELL, Level.EASY)
    monkeypatch.setattr(session.store, "won_deals", lambda variant: set(others))
    assert session.dealer.graded_deal(FREECELL, Level.EASY) == last
    monkeypatch.undo()
    monkeypatch.setattr("freecell.controller.dealer.graded_deals", lambda *_: (last,))
    session.start(Game.dealt(FREECELL, last))
    win(session)
    assert session.dealer.graded_deal(FREECELL, Level.EASY) is None


def test_new_deals_keep_the_level_that_was_last_chosen(start):
    start().settings.change("level", "expert")
    assert start(variant=FREECELL).game.deal in graded_deals(FREECELL, Level.EXPERT)


def test_another_deal_is_not_the_one_on_the_table(start, monkeypatch):
    monkeypatch.setattr("freecell.controller.dealer.graded_deals", lambda *_: (1, 2))
    dealer = start(dealt("freecell", 1)).dealer
    assert {dealer.graded_deal(FREECELL, Level.EASY) for _ in range(30)} == {2}


def test_settings_persist(start):
    changes = {"auto_home": AutoHome.ALL, "animation": Animation.OFF, "lamp": False, "volume": 5}
    settings = start().settings
    for name, value in changes.items():
        settings.change(name, value)
    settings = start().settings
    assert {name: getattr(settings, name) for name in changes} == changes


def test_stored_settings_that_make_no_sense_give_way_to_the_defaults():
    settings = Settings({"volume": "loud", "lamp": "2", "auto_home": "x", "new": "1"}, print)
    assert (settings.volume, settings.lamp, settings.auto_home) == (60, True, AutoHome.SAFE)
