"""Plays on the table with the arrows, Enter, Space and Escape."""

import pygame

from freecell.model.position import Area, Pile
from freecell.ui.table.layout import Grip
from freecell.ui.table.table import Table

_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_KEYS = {*_SIDEWAYS, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_SPACE}


class TableKeyboard:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._hand = table.hand

    def key(self, key: int) -> None:
        table, hand, focus = self._table, self._hand, self._hand.focus
        if key == pygame.K_ESCAPE:
            hand.empty()
            table.context.session.coach.dismiss()
        elif key not in _KEYS or hand.is_down:
            return
        elif focus is None:
            self._go_to(Pile(Area.COLUMN, 0))  # The first key only shows where the focus is.
        elif key in _SIDEWAYS:
            row = self._row(top=focus.pile.area is not Area.COLUMN)
            self._go_to(row[(row.index(focus.pile) + _SIDEWAYS[key]) % len(row)])
        elif key == pygame.K_UP:
            self._up(focus)
        elif key == pygame.K_DOWN:
            self._down(focus)
        elif key == pygame.K_RETURN or hand.held:
            table.choose(focus)
        elif focus.size:
            table.send(focus)

    def _up(self, focus: Grip) -> None:
        """Takes in more of the run, and then leaves for the cells and foundations."""
        run = self._table.variant.run_length(self._table.position[focus.pile])
        if focus.pile.area is Area.COLUMN and focus.size < run and not self._hand.held:
            self._go_to(focus.pile, focus.size + 1)
        else:
            self._change_row(focus.pile)

    def _down(self, focus: Grip) -> None:
        if focus.size > 1 and not self._hand.held:
            self._go_to(focus.pile, focus.size - 1)
        else:
            self._change_row(focus.pile)

    def _change_row(self, pile: Pile) -> None:
        slots = self._table.layout.slots
        row = self._row(top=pile.area is Area.COLUMN)
        self._go_to(min(row, key=lambda other: abs(slots[other].centerx - slots[pile].centerx)))

    def _row(self, *, top: bool) -> list[Pile]:
        return self._table.position.piles(
            *((Area.CELL, Area.FOUNDATION) if top else (Area.COLUMN,))
        )

    def _go_to(self, pile: Pile, size: int = 1) -> None:
        self._hand.focus_on(Grip(pile, min(size, len(self._table.position[pile]))))
        self._hand.point_at(self._hand.focus, self._table.context.now)
