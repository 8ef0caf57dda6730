"""Boards, deals and moves, in from and out to the clipboard and files."""

from collections.abc import Callable

from freecell.controller.requests import Pasted
from freecell.files import read_input
from freecell.formats.board_reader import Opening, read_opening
from freecell.formats.clean_board import write_board
from freecell.formats.notation import write_moves
from freecell.i18n import _
from freecell.model.errors import FreeCellError
from freecell.model.game import Game
from freecell.ui import clipboard
from freecell.ui.context import Context
from freecell.ui.dialogs.question import tell


def copy_board(context: Context) -> None:
    view = context.session.view
    _copy(context, write_board(view.variant, view.position), _("The board is copied"))


def copy_deal(context: Context) -> None:
    _copy(context, context.session.game.title, _("The deal is copied"))


def copy_moves(context: Context) -> None:
    game = context.session.game
    moves = " ".join(write_moves(game.variant, game.start, game.moves))
    _copy(context, moves + "\n", _("The moves so far are copied"))


def paste(context: Context) -> None:
    if pasted := clipboard.read():
        open_text(context, pasted)
    else:
        context.refuse(_("The clipboard holds no text"))


def open_text(context: Context, text: str) -> None:
    _open(context, lambda: text)


def open_file(context: Context, path: str) -> None:
    _open(context, lambda: read_input(path))


def announce(context: Context, opening: Opening, set_aside: Game | None = None) -> None:
    """Says what opening a board has done that the player may not expect."""
    if opening.assumed and opening.game.deal is None:
        context.say(_("Opened as {variant}").format(variant=opening.game.variant.name))
    elif set_aside:
        context.say(_("{game} is set aside in the history").format(game=set_aside.title))


def _copy(context: Context, text: str, confirmation: str) -> None:
    if clipboard.write(text):
        context.say(confirmation)
    else:
        context.refuse(_("The clipboard is not available"))


def _open(context: Context, read: Callable[[], bytes | str]) -> None:
    try:
        opening = read_opening(read(), current=context.session.game.variant)
    except FreeCellError as error:
        cause = str(error)
        tell(context, _("That cannot be opened"), cause[:1].upper() + cause[1:])
    else:
        context.dialogs.clear()
        announce(context, opening, context.session.open(Pasted(opening.game)))
