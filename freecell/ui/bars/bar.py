"""A strip along an edge of the window, and buttons for commands."""

from functools import partial

from freecell.i18n import _
from freecell.ui.commands import Command
from freecell.ui.drawing.canvas import Canvas
from freecell.ui.drawing.theme import Colour
from freecell.ui.stage import Stage
from freecell.ui.widgets.controls import Control, Look, button
from freecell.ui.widgets.panel import Panel


class Bar(Panel):
    button_padding = 12

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    @property
    def colour(self) -> Colour:
        return self.style.theme.bar

    def draw_background(self, canvas: Canvas) -> None:
        canvas.fill(self.colour, self.root.rect)

    def command_button(
        self, command: Command, look: Look = Look.PLAIN, *, labelled: bool = True
    ) -> Control:
        label = _(command.label)
        return button(
            self.stage.style.theme,
            label if labelled else "",
            partial(command.run, self.stage),
            look,
            icon=command.icon,
            enabled=command.is_enabled(self.stage),
            name=label,
            tooltip=command.tooltip,
            padding=(self.button_padding, 6),
        )
