"""Opens the position editor."""

from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.ui.context import Context
from freecell.ui.dialogs.editor import EditorDialog


def open_editor(
    context: Context, variant: FreeCell, position: Position | None = None, problem: str = ""
) -> None:
    """`problem` says why a board could not be played as it came."""
    context.dialogs.clear()
    context.open(dialog := EditorDialog(context, variant, position))
    dialog.problem = problem
