"""A solution told card by card, as "this card goes there", which stays meaningful when edited.

A card takes along whatever lies on it. Here cards are numbered by their place in the start, so
twins differ, and cells and empty columns have no numbers until the plan becomes moves again.
"""

from collections.abc import Iterable, Iterator
from copy import copy

from freecell.model.cards import Card
from freecell.model.position import Area, Move, Pile, Position
from freecell.solver.moves import CELL, HOME, Step
from freecell.solver.rules import FITS, SAFE, SAFE_IF_RESTING, Home, Rules, encode

IN_CELL, ON_FLOOR, AT_HOME = -1, -2, -3
NOTHING = -1

Errand = tuple[int, int]  # A card, and its new parent or one of the places above.


def _cards(position: Position) -> list[Card]:
    return [card for pile in position.columns + position.cells for card in pile]


def _numbered(position: Position) -> tuple[list[list[int]], list[list[int]]]:
    numbers = iter(range(len(_cards(position))))
    columns = [[next(numbers) for _ in column] for column in position.columns]
    return columns, [[next(numbers) for _ in cell] for cell in position.cells]


class Table:
    """A position on which errands are tried, quickly and in place."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules = rules
        self.cards = _cards(position)
        self.face = encode(tuple(self.cards))
        self.under = [IN_CELL] * len(self.cards)
        self.over = [NOTHING] * len(self.cards)
        for column in _numbered(position)[0]:
            for parent, card in zip([ON_FLOOR, *column], column, strict=False):
                self.under[card] = parent
                if parent >= 0:
                    self.over[parent] = card
        self.free_cells = position.empty_cells
        self.free_columns = position.empty_columns
        self.home = Home.of(rules, position)

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        twin.__dict__ = self.__dict__.copy()
        twin.under = self.under.copy()
        twin.over = self.over.copy()
        return twin

    def run_from(self, card: int) -> list[int]:
        """The card and all that lie on it, or nothing if they are not a run."""
        run = [card]
        face, rests_on = self.face, self.rules.rests_on
        while (child := self.over[run[-1]]) != NOTHING:
            if not rests_on[face[child]][face[run[-1]]]:
                return []
            run.append(child)
        return run

    def is_safe(self, card: int) -> bool:
        readiness, parent = self.home.readiness[self.face[card]], self.under[card]
        if readiness != SAFE_IF_RESTING:
            return readiness == SAFE
        if parent < 0:
            return parent == IN_CELL or self.rules.fills[self.face[card]]
        return self.rules.rests_on[self.face[card]][self.face[parent]]

    def do(self, card: int, place: int) -> bool:
        """Runs an errand if the rules allow it. One that is already done is allowed."""
        under, over = self.under, self.over
        origin = under[card]
        if origin == place:
            return True
        if place >= 0:
            if over[place] != NOTHING or under[place] in (IN_CELL, AT_HOME):
                return False
            if over[card] != NOTHING and not self._can_carry(card, self.free_columns):
                return False
            over[place] = card
        elif place == ON_FLOOR:
            if not self.free_columns or not self._can_carry(card, self.free_columns - 1):
                return False
            run = tuple([self.cards[each] for each in self.run_from(card)])
            if not self.rules.variant.fills_empty_column(run):
                return False
            self.free_columns -= 1
        elif over[card] != NOTHING:
            return False
        elif place == IN_CELL:
            if not self.free_cells:
                return False
            self.free_cells -= 1
        elif self.home.readiness[self.face[card]]:
            self.home = self.home.after(self.face[card])
        else:
            return False
        under[card] = place
        if origin >= 0:
            over[origin] = NOTHING
        elif origin == IN_CELL:
            self.free_cells += 1
        else:
            self.free_columns += 1
        return True

    def _can_carry(self, card: int, spare_columns: int) -> bool:
        return 0 < len(self.run_from(card)) <= self.rules.run_limit[spare_columns][self.free_cells]


def errands_from(table: Table, position: Position, steps: Iterable[Step]) -> list[Errand]:
    """The search's steps as a legal plan. `table` is the start, and is left as it is."""
    table = table.copy()
    columns, cells = _numbered(position)
    held = [card for cell in cells for card in cell]
    plan: list[Errand] = []
    for source, target, size in steps:
        if source >= CELL:
            run = [next(card for card in held if table.face[card] == source - CELL)]
            held.remove(run[0])
        else:
            run = columns[source][-size:]
            del columns[source][-size:]
        if target == HOME:
            place = AT_HOME
        elif target == CELL:
            place = IN_CELL
            held += run
        else:
            place = columns[target][-1] if columns[target] else ON_FLOOR
            columns[target] += run
        plan += _carry(table, run, place)
    return plan


def _carry(table: Table, run: list[int], place: int) -> list[Errand]:
    """Moves a run, piece by piece where an empty column refuses it whole.

    The search lets a run in wherever its first card may go, since single cards can always do the
    same, by way of the cells and columns that the run limit counts.
    """
    if table.do(run[0], place):
        return [(run[0], place)]
    if len(run) == 1:
        raise AssertionError("the search made an illegal move")
    if len(run) <= table.free_cells + 1:
        legs = [([card], IN_CELL) for card in reversed(run[1:])] + [(run[:1], place)]
        legs += [([card], parent) for parent, card in zip(run, run[1:], strict=False)]
    else:
        half = len(run) // 2
        legs = [(run[half:], ON_FLOOR), (run[:half], place), (run[half:], run[half - 1])]
    return [errand for leg in legs for errand in _carry(table, *leg)]


def moves_from(position: Position, plan: Iterable[Errand]) -> Iterator[Move]:
    """The plan as moves between real piles, each checked by nobody yet."""
    cards = _cards(position)
    columns, cells = _numbered(position)
    piles = dict(zip(position.piles(Area.COLUMN, Area.CELL), columns + cells, strict=True))
    where = {card: pile for pile, pile_cards in piles.items() for card in pile_cards}
    for card, place in plan:
        source = where[card]
        depth = piles[source].index(card)
        run = piles[source][depth:]
        if place == AT_HOME:
            target = position.foundation_for(cards[card])
            assert target is not None
        elif place == IN_CELL:
            target = Pile(Area.CELL, cells.index([]))
        else:
            target = where[place] if place >= 0 else Pile(Area.COLUMN, columns.index([]))
        del piles[source][depth:]
        piles.setdefault(target, []).extend(run)
        where.update(dict.fromkeys(run, target))
        move = Move(source, target, len(run))
        position = position.after(move)
        yield move
