from random import Random

import pytest

from freecell.controller.assistant import Wish
from freecell.model.endings import real_moves
from freecell.model.homing import AutoHome
from freecell.model.position import Area, Move
from freecell.model.variants import VARIANTS
from freecell.solver import Verdict, solve
from freecell.storage import Outcome
from tests.controller.fakes import dealt, play_any_move, sample, think
from tests.support import cell, column


def ask(session, wish):
    session.assistant.ask_for(wish)
    think(session)
    return session.assistant.hint


def blunder_about(session, seed):
    """Plays at random until the game is lost, and a little longer."""
    random, game = Random(seed), session.game
    while solve(game.variant, game.position).verdict is Verdict.WINNABLE:
        session.play.move(random.choice(list(real_moves(game.variant, game.position))))
    for _ in range(6):
        if moves := list(real_moves(game.variant, game.position)):
            session.play.move(random.choice(moves))


@pytest.mark.parametrize("setting", AutoHome)
@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_wins_without_going_in_circles(start, variant, setting):
    session = start(dealt(variant, 2))
    session.solver.budget = None
    session.settings.change("auto_home", setting)
    session.settings.change("winnable_only", False)
    seen = set()
    while hint := ask(session, Wish.HINT):
        assert session.game.position not in seen
        seen.add(session.game.position)
        session.play.move(hint)
    assert session.game.position.is_won
    assert session.solver.asked == 1
    assert (session.play.saved.outcome, session.play.saved.assisted) == (Outcome.WON, True)


def test_a_hint_may_be_followed_into_any_like_pile(start):
    session = start(dealt("triple", 2))
    session.settings.change("winnable_only", False)
    swapped = 0
    while hint := ask(session, Wish.HINT):
        position = session.game.position
        alike = [
            p for p in position.piles(hint.target.area) if position[p] == position[hint.target]
        ]
        target = max(
            p for p in alike if session.game.variant.allows(position, hint._replace(target=p))
        )
        swapped += target != hint.target
        session.play.move(hint._replace(target=target))
    assert swapped
    assert session.game.position.is_won
    assert session.solver.asked == 1


def test_with_no_solution_at_hand_there_is_no_hint(start):
    session = start(dealt("freecell", 11982))
    session.solver.budget = 50
    assert ask(session, Wish.HINT) is None
    assert session.play.coach.verdict is Verdict.UNKNOWN
    assert "no solution" in session.remarks[0]
    assert not session.play.saved.assisted


def test_a_lost_position_gets_no_hint(start):
    session = start(dealt("bakers-game", 10))
    assert ask(session, Wish.HINT) is None
    assert session.remarks == ["This game cannot be won from its start"]


def test_a_hint_that_is_awaited_lapses_when_the_player_moves(start):
    session = start(dealt("freecell", 1))
    session.solver.held = True
    ask(session, Wish.HINT)
    play_any_move(session)
    session.solver.held = False
    think(session)
    assert session.assistant.hint is None
    assert not session.play.saved.assisted


def test_an_answer_for_an_old_position_is_never_used(start):
    session = start(sample("triple-twin-trap"))
    session.solver.held = True
    think(session)
    session.start(dealt("bakers-game", 10))
    session.solver.held = False
    assert session.play.coach.verdict is Verdict.UNKNOWN
    think(session)
    assert session.play.coach.verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("seed", range(6))
def test_the_lamp_is_never_wrong_through_moves_undo_and_redo(start, seed):
    session, random = start(dealt("seahaven", 2 + seed)), Random(seed)
    game, decided = session.game, 0
    session.settings.change("winnable_only", False)
    for _ in range(40):
        moves = list(real_moves(game.variant, game.position))
        if moves and random.random() < 0.7:
            session.play.move(random.choice(moves))
        else:
            session.play.go_to(game.cursor + random.randint(-6, 3))
        if random.random() < 0.5:
            think(session)
        if (verdict := session.play.coach.verdict) is not Verdict.UNKNOWN:
            decided += 1
            assert verdict is solve(game.variant, game.position).verdict
    assert decided > 10


def test_a_lamp_that_is_off_asks_nothing(start):
    session = start(dealt("freecell", 1))
    session.settings.change("lamp", False)
    session.settings.change("winnable_only", False)
    think(session)
    assert session.solver.asked == 0


@pytest.mark.parametrize("seed", range(4))
def test_rescue_goes_to_the_very_last_winnable_position_and_redo_leads_on(start, seed):
    session = start(dealt("seahaven", 2))
    game = session.game
    blunder_about(session, seed)
    steps = list(game.steps)
    ask(session, Wish.REWIND)
    assert solve(game.variant, game.position).verdict is Verdict.WINNABLE
    assert solve(game.variant, game.positions[game.cursor + 1]).verdict is Verdict.UNWINNABLE
    assert game.steps == steps
    assert session.play.saved.assisted


def test_rescue_leaves_a_winnable_position_alone(start):
    session = start(dealt("triple", 2))
    session.play.move(Move(column(0), cell(0)))
    ask(session, Wish.REWIND)
    assert session.game.cursor == 1
    assert session.remarks == ["This position can still be won"]
    assert not session.play.saved.assisted


def test_rescue_says_so_if_the_deal_was_never_winnable(start):
    session = start(dealt("bakers-game", 10))
    play_any_move(session)
    ask(session, Wish.REWIND)
    assert session.remarks == ["No winnable position was found in this game"]


def test_the_solution_plays_pauses_steps_and_gives_the_game_up(start):
    session = start(dealt("freecell", 1))
    ask(session, Wish.SOLUTION)
    think(session, 1)
    assert session.game.cursor == 2
    session.assistant.toggle_pause()
    think(session, 3)
    session.assistant.step()
    think(session, 3)
    assert session.game.cursor == 3
    session.assistant.toggle_pause()
    while session.assistant.is_showing_solution:
        think(session, 1)
    assert session.game.position.is_won
    figures = session.store.statistics(session.game.variant)
    assert (figures.won, figures.lost) == (0, 1)


def test_a_move_by_the_player_takes_over_from_the_solution(start):
    session = start(dealt("triple", 2))
    ask(session, Wish.SOLUTION)
    moves = session.game.variant.legal_moves(session.game.position)
    session.play.move(next(move for move in moves if move.target.area is Area.CELL))
    think(session, 3)
    assert session.game.cursor == 2
    assert not session.assistant.is_showing_solution
