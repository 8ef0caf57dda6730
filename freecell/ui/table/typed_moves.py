"""Moves that are typed: a pile's key picks up its run, and a second key says where it goes."""

from freecell.i18n import _
from freecell.model.position import Area, Move, Pile
from freecell.model.refusal import Reason, Refusal
from freecell.ui.table.hand import Selected
from freecell.ui.table.layout import Grip
from freecell.ui.table.table import Table


class TypedMoves:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._hand = table.hand

    def name(self, pile: Pile) -> None:
        table, held = self._table, self._hand.held
        if pile not in table.position.piles():
            is_cell = pile.area is Area.CELL
            words = _("There is no cell {number}") if is_cell else _("There is no column {number}")
            table.context.refuse(words.format(number=pile.number + 1))
            return
        self._hand.focus_on(Grip(pile, min(1, len(table.position[pile]))))
        self._hand.point_at(None)
        if not table.view.is_playable:
            return
        if held is None:
            self._pick_up(Grip(pile, table.variant.run_length(table.position[pile])))
        elif held.grip.pile != pile:
            table.play(self._move(held.grip, pile))
        elif held.grip.size > 1:
            self._pick_up(Grip(pile, held.grip.size - 1))
        else:
            self._hand.empty()

    def send(self, area: Area) -> None:
        """To a cell or home: the last of the held cards, or else the one in focus."""
        table, held = self._table, self._hand.held
        grip = Grip(held.grip.pile, 1) if held else self._hand.focus
        if grip is None:
            return
        position = table.position
        empty = [cell for cell in position.piles(Area.CELL) if not position[cell]]
        if refusal := table.variant.lifting_refusal(position, *grip):
            table.play(refusal)
        elif area is Area.FOUNDATION:
            table.send_home(grip)
        elif grip.pile.area is Area.CELL:
            table.play(Refusal(Reason.SAME_PILE))
        elif empty:
            table.play(Move(grip.pile, empty[0], grip.size))
        else:
            self._hand.empty()
            table.context.refuse(_("No cell is empty"))

    def send_to_best_place(self, grip: Grip) -> None:
        """The longest part of a run that has somewhere to go."""
        table, hint = self._table, self._table.view.hint
        sizes = range(grip.size, 0, -1)
        movable = (n for n in sizes if table.variant.moves_of(table.position, grip.pile, n))
        size = hint.size if hint and hint.source == grip.pile else next(movable, grip.size)
        table.send(Grip(grip.pile, size))

    def _pick_up(self, grip: Grip) -> None:
        table = self._table
        if table.pick_up(grip):  # Every pile that takes a part of the run lights up.
            moves = (self._move(grip, target) for target in table.position.piles())
            legal = {move for move in moves if table.variant.allows(table.position, move)}
            self._hand.select(Selected(grip, tuple(sorted(legal))))

    def _move(self, grip: Grip, target: Pile) -> Move:
        """Of the part of the run that fits, or that a hint names, or else the longest that may."""
        table, (source, size) = self._table, grip
        variant, position, hint = table.variant, table.position, table.view.hint
        if target.area is not Area.COLUMN:
            return Move(source, target)
        if position[target]:
            return Move(source, target, variant.fitting_size(position, source, target) or size)
        if hint and hint.source == source and hint.target.area is Area.COLUMN:
            size = size if position[hint.target] else min(size, hint.size)
        moves = [Move(source, target, n) for n in range(size, 0, -1)]
        return next((move for move in moves if variant.allows(position, move)), moves[0])
