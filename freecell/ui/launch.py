"""Opens the window, and closes it in good order whatever happens."""

import sys
import time
from contextlib import closing, suppress

import pygame

from freecell.controller.session import Session
from freecell.controller.worker import SolverProcess
from freecell.folder import data_folder, write_crash_log
from freecell.formats.board_reader import Opening
from freecell.i18n import _
from freecell.model.variants import FreeCell
from freecell.storage import Store
from freecell.ui.app import App, wake
from freecell.ui.exchange import announce
from freecell.ui.window import start_display

CRASHED = 70  # The customary status for an internal error.


def open_window(variant: FreeCell | None, opening: Opening | None) -> int:
    """Plays `opening`, or else resumes the last game, of `variant` if one is given."""
    start_display()
    try:
        _play(variant, opening)
    except Exception as error:
        _report_crash(error)
        return CRASHED
    finally:
        pygame.quit()
    return 0


def _play(variant: FreeCell | None, opening: Opening | None) -> None:
    store, solver = Store(data_folder(), wake), SolverProcess(wake)
    game = opening.game if opening else None
    with closing(Session(store, solver, time.perf_counter, variant=variant, game=game)) as session:
        app = App(session)
        if opening:
            announce(app.stage, opening)
        app.run()


def _report_crash(error: Exception) -> None:
    message = _("FreeCell met an unexpected error and has to close. Your game is saved.")
    if log := write_crash_log(data_folder(), error):
        message += "\n" + _("The details are in {path}").format(path=log)
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("FreeCell", message, "error")
