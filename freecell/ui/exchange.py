"""Boards, deals and moves, in from and out to the clipboard and files."""

from collections.abc import Callable

from freecell.files import read_input
from freecell.formats.board_reader import Opening, read_opening
from freecell.formats.clean_board import write_board
from freecell.formats.notation import write_moves
from freecell.i18n import _
from freecell.model.errors import FreeCellError
from freecell.storage import SavedGame
from freecell.ui import clipboard
from freecell.ui.dialogs.questions import tell
from freecell.ui.stage import Stage


def copy_board(stage: Stage) -> None:
    game = stage.session.game
    _copy(stage, write_board(game.variant, game.position), _("The board is copied"))


def copy_deal(stage: Stage) -> None:
    _copy(stage, stage.session.game.title, _("The deal is copied"))


def copy_moves(stage: Stage) -> None:
    game = stage.session.game
    moves = " ".join(write_moves(game.variant, game.start, game.moves))
    _copy(stage, moves + "\n", _("The moves so far are copied"))


def paste(stage: Stage) -> None:
    if pasted := clipboard.read():
        open_text(stage, pasted)
    else:
        stage.refuse(_("The clipboard holds no text"))


def open_text(stage: Stage, text: str) -> None:
    _open(stage, lambda: text)


def open_file(stage: Stage, path: str) -> None:
    _open(stage, lambda: read_input(path))


def announce(stage: Stage, opening: Opening, set_aside: SavedGame | None = None) -> None:
    """Says what opening a board has done that the player may not expect."""
    if opening.assumed and opening.game.deal is None:
        stage.say(_("Opened as {variant}").format(variant=opening.game.variant.name))
    elif set_aside:
        stage.say(_("{game} is set aside in the history").format(game=set_aside.game.title))


def _copy(stage: Stage, text: str, confirmation: str) -> None:
    if clipboard.write(text):
        stage.say(confirmation)
    else:
        stage.refuse(_("The clipboard is not available"))


def _open(stage: Stage, read: Callable[[], bytes | str]) -> None:
    try:
        opening = read_opening(read(), current=stage.session.game.variant)
    except FreeCellError as error:
        cause = str(error)
        tell(stage, _("That cannot be opened"), cause[:1].upper() + cause[1:])
    else:
        stage.dialogs.clear()
        replaced = stage.session.in_progress(opening.game.variant)
        stage.session.start(opening.game)
        announce(stage, opening, replaced)
