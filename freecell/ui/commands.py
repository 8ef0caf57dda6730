"""Every command, once: the toolbar, the menu, the shortcuts and the help all read this table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from freecell.controller.assistant import Wish
from freecell.i18n import N_, _
from freecell.solver.result import Verdict
from freecell.ui import exchange
from freecell.ui.dialogs.about import AboutDialog
from freecell.ui.dialogs.help import HelpDialog
from freecell.ui.dialogs.history import HistoryDialog
from freecell.ui.dialogs.menu import Menu, MenuItem
from freecell.ui.dialogs.new_game import NewGameDialog
from freecell.ui.dialogs.questions import confirm, deal
from freecell.ui.dialogs.settings import SettingsDialog
from freecell.ui.dialogs.statistics import StatisticsDialog
from freecell.ui.shortcuts import Shortcut, ctrl
from freecell.ui.sounds import Sound
from freecell.ui.stage import Stage


@dataclass(frozen=True)
class Command:
    label: str
    explanation: str  # Empty where the label says it all.
    run: Callable[[Stage], object]
    shortcuts: tuple[Shortcut, ...] = ()
    icon: str = ""
    is_enabled: Callable[[Stage], bool] = lambda stage: True
    repeats: bool = False  # While its key is held down.

    @property
    def shortcut(self) -> str:
        return str(self.shortcuts[0]) if self.shortcuts else ""

    @property
    def description(self) -> str:
        return _(self.explanation or self.label)

    @property
    def tooltip(self) -> str:
        return self.description + (f" ({self.shortcut})" if self.shortcuts else "")


def _collect(stage: Stage) -> None:
    if stage.attempt(stage.session.play.collect):
        stage.sounds.play(Sound.DROP)


def _ask_for(wish: Wish, stage: Stage) -> None:
    stage.hush()
    stage.session.assistant.ask_for(wish)


def _show_solution(stage: Stage) -> None:
    play, show = stage.session.play, partial(_ask_for, Wish.SOLUTION, stage)
    if play.can_surrender and play.coach.verdict is not Verdict.UNWINNABLE:
        explanation = _("Having the solution played gives this game up: it counts as lost.")
        confirm(stage, _("Show the solution?"), explanation, _("Show the solution"), show)
    else:
        show()


def _toggle_sound(stage: Stage) -> None:
    stage.settings.toggle("sound")
    stage.say(_("Sound is on") if stage.settings.sound else _("Sound is off"))


def _open_help(stage: Stage) -> None:
    keys = [(c.shortcut, c.description) for c in COMMANDS if c.shortcuts]
    stage.open(HelpDialog(stage, keys))


def _open_menu(stage: Stage) -> None:
    groups = (
        (NEW_DEAL, HISTORY),
        (COPY_BOARD, COPY_DEAL, COPY_MOVES, PASTE),
        (FULL_SCREEN, MUTE, ABOUT, QUIT),
    )
    items = [
        [
            MenuItem(_(c.label), c.shortcut, c.is_enabled(stage), partial(c.run, stage))
            for c in group
        ]
        for group in groups
    ]
    stage.open(Menu(stage, items))


def _can_undo(stage: Stage) -> bool:
    return stage.session.game.can_undo


def _is_unwon(stage: Stage) -> bool:
    return not stage.session.game.position.is_won


def _is_showing_solution(stage: Stage) -> bool:
    return stage.session.assistant.is_showing_solution


NEW = Command(
    N_("New"),
    N_("Choose a game and a deal"),
    lambda stage: stage.open(NewGameDialog(stage)),
    (Shortcut(pygame.K_F2),),
    "new",
)
NEW_DEAL = Command(
    N_("New deal"),
    N_("Another deal of this game"),
    lambda stage: deal(stage, stage.session.random_game(stage.session.game.variant)),
    (ctrl(pygame.K_n),),
    "new",
)
RESTART = Command(
    N_("Restart"),
    N_("Back to the start of this deal"),
    lambda stage: stage.session.play.restart(),
    (ctrl(pygame.K_r),),
    "restart",
    _can_undo,
)
UNDO = Command(
    N_("Undo"),
    N_("Take back a move"),
    lambda stage: stage.session.play.undo(),
    (ctrl(pygame.K_z),),
    "undo",
    _can_undo,
    repeats=True,
)
REDO = Command(
    N_("Redo"),
    N_("Make the move again"),
    lambda stage: stage.session.play.redo(),
    (ctrl(pygame.K_y), ctrl(pygame.K_z, shift=True)),
    "redo",
    lambda stage: stage.session.game.can_redo,
    repeats=True,
)
COLLECT = Command(
    N_("Collect"),
    N_("Send home all that can go"),
    _collect,
    (Shortcut(pygame.K_c),),
    "collect",
    _is_unwon,
)
HINT = Command(
    N_("Hint"),
    N_("Show a move that wins"),
    partial(_ask_for, Wish.HINT),
    (Shortcut(pygame.K_h),),
    "hint",
    _is_unwon,
)
RESCUE = Command(
    N_("Rescue"),
    N_("Back to the last winnable position"),
    partial(_ask_for, Wish.REWIND),
    (Shortcut(pygame.K_b),),
    "rewind",
    lambda stage: _can_undo(stage) and _is_unwon(stage),
)
SOLUTION = Command(
    N_("Solution"),
    N_("Play the solution"),
    _show_solution,
    (Shortcut(pygame.K_s),),
    "solution",
    _is_unwon,
)
PAUSE = Command(
    N_("Pause"),
    N_("Pause or resume the solution"),
    lambda stage: stage.session.assistant.toggle_pause(),
    (Shortcut(pygame.K_p),),
    "pause",
    _is_showing_solution,
)
STEP = Command(
    N_("Step"),
    N_("One move of the solution"),
    lambda stage: stage.session.assistant.step(),
    (Shortcut(pygame.K_n),),
    "step",
    _is_showing_solution,
    repeats=True,
)
LAMP = Command(
    N_("Lamp"),
    N_("Switch the lamp on or off"),
    lambda stage: stage.settings.toggle("lamp"),
    (Shortcut(pygame.K_l),),
)
STATISTICS = Command(
    N_("Statistics"),
    N_("Your wins, streaks and records"),
    lambda stage: stage.open(StatisticsDialog(stage)),
    (Shortcut(pygame.K_F3),),
    "statistics",
)
HISTORY = Command(
    N_("History"),
    N_("Your past games"),
    lambda stage: stage.open(HistoryDialog(stage)),
    (Shortcut(pygame.K_F4),),
)
SETTINGS = Command(
    N_("Settings"),
    N_("Looks, sound and play"),
    lambda stage: stage.open(SettingsDialog(stage)),
    (Shortcut(pygame.K_F5), ctrl(pygame.K_COMMA)),
    "settings",
)
HELP = Command(N_("Help"), N_("Rules and controls"), _open_help, (Shortcut(pygame.K_F1),), "help")
MENU = Command(N_("More"), N_("More commands"), _open_menu, (Shortcut(pygame.K_F10),), "menu")
COPY_BOARD = Command(N_("Copy board"), "", exchange.copy_board, (ctrl(pygame.K_c),))
COPY_DEAL = Command(
    N_("Copy deal"),
    "",
    exchange.copy_deal,
    (ctrl(pygame.K_c, shift=True),),
    is_enabled=lambda stage: stage.session.game.deal is not None,
)
COPY_MOVES = Command(
    N_("Copy moves"),
    "",
    exchange.copy_moves,
    (ctrl(pygame.K_m, shift=True),),
    is_enabled=_can_undo,
)
PASTE = Command(N_("Paste a board or deal"), "", exchange.paste, (ctrl(pygame.K_v),))
FULL_SCREEN = Command(
    N_("Full screen"),
    "",
    lambda stage: stage.settings.toggle("full_screen"),
    (Shortcut(pygame.K_F11),),
)
MUTE = Command(N_("Sound on or off"), "", _toggle_sound, (Shortcut(pygame.K_m),))
ABOUT = Command(N_("About"), "", lambda stage: stage.open(AboutDialog(stage)))
QUIT = Command(N_("Quit"), "", Stage.quit, (ctrl(pygame.K_q),))

COMMANDS = [value for value in list(vars().values()) if isinstance(value, Command)]
BY_SHORTCUT = {shortcut: command for command in COMMANDS for shortcut in command.shortcuts}
OVER_DIALOGS = FULL_SCREEN, QUIT  # These work while a dialog is open.
