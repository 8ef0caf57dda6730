"""A position in which a plan is tried, quickly and in place.

Cards are numbered by their place in the start, so twins differ. Cells and empty columns are only
counted, so an edit to a plan never has to renumber them.
"""

from itertools import count

from freecell.model.cards import Cards
from freecell.model.position import Position
from freecell.solver.rules import FLOOR, SAFE, SAFE_IF_RESTING, Home, Rules, encode

IN_CELL, ON_FLOOR, AT_HOME = -1, -2, -3
NOTHING = -1

# A card, and its new parent or one of the places above. It takes along whatever lies on it.
CardMove = tuple[int, int]


def cards_in_play(position: Position) -> Cards:
    return tuple(card for pile in position.columns + position.cells for card in pile)


def numbered_piles(position: Position) -> tuple[list[list[int]], list[list[int]]]:
    """The columns and the cells, with each card's index in `cards_in_play`."""
    numbers = count()
    columns = [[next(numbers) for _ in column] for column in position.columns]
    return columns, [[next(numbers) for _ in cell] for cell in position.cells]


class Sandbox:
    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules = rules
        self.cards = cards_in_play(position)
        self.face = encode(self.cards)
        self.under = [IN_CELL] * len(self.cards)
        self.over = [NOTHING] * len(self.cards)
        for column in numbered_piles(position)[0]:
            for parent, card in zip([ON_FLOOR, *column], column, strict=False):
                self.under[card] = parent
                if parent >= 0:
                    self.over[parent] = card
        self.free_cells = position.empty_cells
        self.free_columns = position.empty_columns
        self.home = Home.of(rules, position)

    def copy(self) -> "Sandbox":
        twin = object.__new__(Sandbox)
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
            return parent == IN_CELL or self.rules.rests_on[self.face[card]][FLOOR]
        return self.rules.rests_on[self.face[card]][self.face[parent]]

    def do(self, card: int, place: int) -> bool:
        """Makes a move if the rules allow it. One that is already done is allowed."""
        under, over = self.under, self.over
        origin = under[card]
        if origin == place:
            return True
        if place >= 0:
            if over[place] != NOTHING or under[place] in (IN_CELL, AT_HOME):
                return False
            if over[card] != NOTHING and not self._can_carry(card, place, self.free_columns):
                return False
            over[place] = card
        elif place == ON_FLOOR:
            if not self.free_columns or not self._can_carry(card, place, self.free_columns - 1):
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

    def _can_carry(self, card: int, place: int, spare_columns: int) -> bool:
        run = self.run_from(card)
        limit = self.rules.run_limit[spare_columns][self.free_cells]
        return 0 < len(run) <= limit and place not in run
