"""A position that is being set up, card by card, at a cursor."""

from dataclasses import replace

from freecell.controller.view import View
from freecell.model.cards import DECK, Card, Cards, Suit
from freecell.model.game import Game
from freecell.model.position import Area, Pile, Position
from freecell.model.variants import FreeCell


class Editor:
    def __init__(self, variant: FreeCell, position: Position | None = None) -> None:
        self.variant = variant
        self.position = position or Position(
            ((),) * variant.columns, ((),) * variant.cells, ((),) * len(Suit) * variant.decks
        )
        self.pile = Pile(Area.COLUMN, 0)
        self.depth = len(self.position[self.pile])  # So many of its cards are before the cursor.
        self.by_rows = False  # Whether the cursor goes on to the next column after each card.
        self._placed: list[Card] = []

    @property
    def view(self) -> View:
        return View("editor", self.variant, self.position, is_playable=False)

    @property
    def missing(self) -> list[Card]:
        """Copies count apart."""
        position, decks = self.position, range(self.variant.decks)
        used = {card.id for pile in position.piles() for card in position[pile]}
        pack = (replace(card, deck=deck) for deck in decks for card in DECK)
        return [card for card in pack if card.id not in used]

    @property
    def is_empty(self) -> bool:
        return len(self.missing) == self.variant.decks * len(DECK)

    @property
    def game(self) -> Game | None:
        """Once every card has its place."""
        is_ready = not self.missing and not self.position.is_won
        return Game.at(self.variant, self.position) if is_ready else None

    def go_to(self, pile: Pile, depth: int | None = None) -> None:
        """Only in a column can the cursor be short of the end."""
        length = len(self.position[pile])
        is_inside = depth is not None and pile.area is Area.COLUMN
        self.pile, self.depth = pile, max(0, min(depth or 0, length)) if is_inside else length

    def go_on(self, steps: int, *areas: Area) -> None:
        piles = self.position.piles(*areas)
        self.go_to(piles[(piles.index(self.pile) + steps) % len(piles)])

    def place(self, card: Card) -> bool:
        """Says whether it could: no card is used more often than the pack has it."""
        missing, area, cards = self.missing, self.pile.area, self.position[self.pile]
        if card not in missing:
            return False
        if area is Area.FOUNDATION:
            return self._build_up_to(card)
        self._placed.append(card := missing[missing.index(card)])
        if area is Area.CELL:
            self._set(self.pile, (card,))
            self.go_on(1, area)
        else:
            self._set(self.pile, (*cards[: self.depth], card, *cards[self.depth :]))
            self.go_on(1, area) if self.by_rows else self.go_to(self.pile, self.depth + 1)
        return True

    def remove(self) -> None:
        """The card before the cursor."""
        if self.depth:
            cards = self.position[self.pile]
            self._set(self.pile, cards[: self.depth - 1] + cards[self.depth :])
            self.go_to(self.pile, self.depth - 1)

    def take_back(self) -> None:
        """The card that was placed last, wherever the cursor has gone since."""
        position = self.position
        places = {c.id: (p, n) for p in position.piles() for n, c in enumerate(position[p], 1)}
        while self._placed and self._placed[-1].id not in places:
            self._placed.pop()
        if self._placed:
            self.go_to(*places[self._placed.pop().id])
        self.remove()

    def send_rest_home(self) -> None:
        """Each missing card that can go home does. What is still missing cannot be there."""
        for card in sorted(self.missing, key=lambda card: card.rank):
            if pile := self.position.foundation_for(card):
                self._set(pile, (*self.position[pile], card))
        self.go_to(self.pile)

    def under(self, variant: FreeCell) -> "Editor":
        """The same cards under other rules, as far as they have room for them."""
        other = Editor(variant)
        for pile in set(self.position.piles(Area.COLUMN, Area.CELL)) & set(other.position.piles()):
            for card in self.position[pile]:
                other.go_to(pile)
                other.place(card)
        other.go_to(Pile(Area.COLUMN, 0))
        other.by_rows = self.by_rows
        return other

    def _build_up_to(self, card: Card) -> bool:
        """A card that is home has all the lower ones of its suit beneath it."""
        missing, position = self.missing, self.position
        piles = sorted(position.foundations_of(card.suit), key=lambda pile: len(position[pile]))
        pile = self.pile if self.pile in piles else piles[0]
        ranks = range(len(position[pile]) + 1, card.rank + 1)
        needed = [Card(rank, card.suit) for rank in ranks]
        if not needed or not set(needed) <= set(missing):
            return False
        self._set(pile, (*position[pile], *(missing[missing.index(each)] for each in needed)))
        self.go_to(pile)
        self._placed.clear()
        return True

    def _set(self, pile: Pile, cards: Cards) -> None:
        old = self.position
        areas = [list(area) for area in (old.columns, old.cells, old.foundations)]
        areas[pile.area][pile.number] = cards
        self.position = Position(*map(tuple, areas))
