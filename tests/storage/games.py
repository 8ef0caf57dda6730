"""Games to save, and ways to look at and harm a store's file."""

import sqlite3
from contextlib import closing
from random import Random

from freecell.model.game import Game
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from freecell.storage import Outcome, SavedGame, Store
from freecell.storage.connections import FILE_NAME
from tests.support import cell, column

CLASSIC, TRIPLE = VARIANTS["freecell"], VARIANTS["triple"]


def advance(saved, steps=1, source=0):
    """Legal steps without end: a column's last card goes to a cell, then from cell to cell."""
    game = saved.game
    for _ in range(steps):
        cells = game.position.cells
        held = next((n for n, cards in enumerate(cells) if cards), None)
        lifted = column(source) if held is None else cell(held)
        game.play([Move(lifted, cell(cells.index(())))])
    return saved


def branch(saved, source):
    """One step that differs for each source column."""
    game = saved.game
    game.play([Move(column(source), cell(game.position.cells.index(())))])
    return saved


def wander(saved, steps, seed):
    """Random legal steps of one or two moves."""
    random, game = Random(seed), saved.game
    for _ in range(steps):
        step, position = [], game.position
        for _ in range(random.randint(1, 2)):
            if moves := list(game.variant.legal_moves(position)):
                step.append(random.choice([move for move in moves if move.goes_home] or moves))
                position = position.after(step[-1])
        if step:
            game.play(step)
    return saved


def begun(deal=1, variant=CLASSIC, steps=1, **details):
    return advance(SavedGame(Game.dealt(variant, deal), **details), steps)


def won(deal=1, variant=CLASSIC, won_moves=90, **details):
    return begun(deal, variant, outcome=Outcome.WON, won_moves=won_moves, **details)


def lost(deal=1, variant=CLASSIC, **details):
    return begun(deal, variant, outcome=Outcome.LOST, **details)


def essence(saved):
    """All that saving must keep, in a form that can be compared."""
    game = saved.game
    details = {name: value for name, value in vars(saved).items() if name not in ("game", "trail")}
    return game.variant, game.deal, game.start, game.steps, game.cursor, details


def fill(folder, *games):
    """Leaves a closed store that holds the games, and returns its file."""
    with closing(Store(folder)) as store:
        for saved in games:
            store.save(saved)
        assert store.flush()
    return folder / FILE_NAME


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def notices(store):
    return list(iter(store.take_notice, None))


def deals(store, variant=None):
    return [summary.deal for summary in store.history(variant, 0, 10_000)]
