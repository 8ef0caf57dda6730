"""A clock and a solver that move only when a test says so."""

from freecell.controller.session import Session
from freecell.formats.board_reader import read_opening
from freecell.model.game import Game
from freecell.model.homing import AutoHome
from freecell.model.variants import VARIANTS
from freecell.solver import solve
from freecell.storage import Store
from tests.support import DATA


class Clock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


class InlineSolver:
    """The real search, run when its answer is polled, unless it is `held` back."""

    def __init__(self):
        self.held = False
        self.budget = 20_000
        self.question = None
        self.asked = 0

    def ask(self, variant, position, *, max_states=None):
        self.question = variant, position
        self.asked += 1

    def poll(self):
        if self.held or self.question is None:
            return None
        question, self.question = self.question, None
        return solve(*question, max_states=self.budget)

    def cancel(self):
        self.question = None

    def close(self):
        self.cancel()


def dealt(variant, number):
    return Game.dealt(VARIANTS[variant], number)


def sample(name):
    return read_opening((DATA / "boards" / f"{name}.txt").read_bytes()).game


def open_session(folder, game=None, variant=None):
    solver = InlineSolver()
    session = Session(Store(folder), solver, Clock(), game=game, variant=variant)
    session.solver = solver
    return session


def think(session, seconds=0.0, attentive=True):
    """Lets time pass, and the solver answer all that it is asked."""
    session.clock.now += seconds
    session.update(attentive=attentive, pace=1.0)
    while session.solver.question and not session.solver.held:
        session.update(attentive=attentive, pace=1.0)
    session.update(attentive=attentive, pace=1.0)


def play_any_move(session):
    game = session.game
    session.play.move(next(game.variant.legal_moves(game.position)))


def win(session):
    """Wins with the solver's moves, but without asking for help."""
    session.settings.change("auto_home", AutoHome.OFF)
    for move in solve(session.game.variant, session.game.position).moves:
        session.play.move(move)
