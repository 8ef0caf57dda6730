"""Draws the face of a card. Measures are in card widths; a card is 1.4 high."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from freecell.controller.settings import Settings
from freecell.model.cards import ACE, JACK, KING, QUEEN, Card, Suit
from freecell.resources import asset
from freecell.ui.drawing.cache import remembered
from freecell.ui.drawing.shapes import box, icon, render_svg, shadow
from freecell.ui.drawing.text import CAP_HEIGHT, Weight, font
from freecell.ui.drawing.theme import Colour, Theme, mix
from freecell.ui.table.layout import card_height

_RED, _BLACK = (186, 12, 38), (23, 24, 31)
# Still two warm and two dark suits, so that alternation reads at a glance.
_FOUR_COLOURS = {Suit.DIAMONDS: (158, 72, 0), Suit.CLUBS: (10, 62, 150)}
_COURT_EMBLEMS = "#c8102e", "#17181f"  # The colours that the drawings keep for their suit.
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_RANKS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}

# For each rank: the heights, from 0 to 1, of its pairs of pips and of its pips in the middle.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


@dataclass(frozen=True)
class Deck:
    paper: Colour
    four_colours: bool = False
    large_print: bool = False

    def ink(self, suit: Suit) -> Colour:
        usual = _RED if suit.is_red else _BLACK
        return _FOUR_COLOURS.get(suit, usual) if self.four_colours else usual


def deck_of(theme: Theme, settings: Settings) -> Deck:
    return Deck(theme.paper, settings.four_colours, settings.large_print)


def margin(width: int) -> int:
    """How far a card's shadow, and so its picture, reaches beyond the card."""
    return max(2, round(width * 0.045))


def corner(width: int) -> int:
    return max(2, round(width * 0.075))


def suit_picture(suit: Suit, size: float, colour: Colour) -> Surface:
    return icon(f"suits/{suit.name.lower()}", max(1, round(size)), colour)


def index_height(deck: Deck, width: int) -> int:
    """The strip along the top that the rank and suit take, given room."""
    return round(width * (0.40 if deck.large_print else 0.335))


def draw_face(deck: Deck, card: Card, width: int, *, small: bool = False) -> Surface:
    """A whole card. A `small` one, for cells and foundations, trades pips for a larger index."""
    face = _blank(deck.paper, width).copy()
    paper = _paper(face, width)
    _draw_index(paper, deck, card, round(width * 0.5) if small else index_height(deck, width))
    ink = deck.ink(card.suit)
    if deck.large_print and not small:
        _centre(paper, _rank_picture(card.rank, round(width * 0.42), ink), 0.5, 0.72)
        _centre(paper, suit_picture(card.suit, width * 0.36, ink), 0.5, 1.15)
    elif card.rank in _COURTS and not deck.large_print:
        _draw_court(paper, card, ink, 0.74 if small else 0.875)
    elif small:
        _centre(paper, suit_picture(card.suit, width * 0.66, ink), 0.5, 0.93)
    elif card.rank == ACE:
        _draw_ace(paper, card.suit, ink)
    else:
        _draw_pips(paper, card, ink)
    return face


def draw_covered_face(deck: Deck, card: Card, width: int, showing: int) -> Surface:
    """Nothing but the rank and suit, fitted to the `showing` pixels that are seen of the card."""
    face = _blank(deck.paper, width).copy()
    _draw_index(_paper(face, width), deck, card, showing)
    return face


@remembered(4)
def _blank(paper: Colour, width: int) -> Surface:
    size, reach = (width, card_height(width)), margin(width)
    face = shadow(size, reach, (0, 0, 0, 130)).copy()
    edge = mix(paper, _BLACK, 0.38)
    face.blit(box(size, corner(width), paper, edge, max(1, width // 130)), (reach, reach))
    return face


def _paper(face: Surface, width: int) -> Surface:
    return face.subsurface(margin(width), margin(width), width, card_height(width))


def _centre(paper: Surface, picture: Surface, x: float, y: float) -> None:
    width = paper.get_width()
    paper.blit(picture, picture.get_rect(center=(round(x * width), round(y * width))))


@remembered(120)
def _rank_picture(rank: int, cap_height: int, ink: Colour) -> Surface:
    """Cut to the ink at the sides, with the capitals centred between top and bottom."""
    face = font(round(cap_height / CAP_HEIGHT), Weight.BOLD)
    picture = face.render(_RANKS.get(rank, str(rank)), True, ink)
    inked, spare = picture.get_bounding_rect(), round(cap_height * 0.3)
    top = face.get_ascent() - cap_height - spare
    picture = picture.subsurface(inked.x, top, inked.w, cap_height + 2 * spare)
    if rank == 10:  # Narrowed, so that two digits take little more room than one.
        return pygame.transform.smoothscale(picture, (inked.w * 0.88, picture.get_height()))
    return picture.copy()


def _draw_index(paper: Surface, deck: Deck, card: Card, strip: int) -> None:
    width, ink = paper.get_width(), deck.ink(card.suit)
    # A tight strip gives up its margins before it gives up the size of its letters.
    share = 0.7 if deck.large_print else 0.64 if strip > 22 else 0.72
    cap = min(round(strip * share), round(width * 0.31))
    middle = (strip + 1) // 2 + (strip > 22) - deck.large_print * (strip // 14)  # Q has a tail.
    rank = _rank_picture(card.rank, cap, ink)
    suit = suit_picture(card.suit, cap * 1.1, ink)
    left = round(width * 0.075)
    # Suits line up down a column, except beside the wide ten.
    room = max(rank.get_width(), round(cap * 0.95))
    paper.blit(rank, rank.get_rect(center=(left + room // 2, middle)))
    paper.blit(suit, suit.get_rect(midleft=(left + room + max(1, round(cap * 0.14)), middle)))


def _draw_pips(paper: Surface, card: Card, ink: Colour) -> None:
    pairs, singles = _PIPS[card.rank]
    size = 0.195 if len(pairs) == 4 else 0.23 if len(pairs) == 3 else 0.26
    upright = suit_picture(card.suit, paper.get_width() * size, ink)
    turned = pygame.transform.flip(upright, True, True)
    top, bottom = 0.41 + size / 2, 1.325 - size / 2
    for x, heights in ((0.245, pairs), (0.5, singles), (0.755, pairs)):
        for y in heights:
            _centre(paper, turned if y > 0.5 else upright, x, top + (bottom - top) * y)


def _draw_ace(paper: Surface, suit: Suit, ink: Colour) -> None:
    width = paper.get_width()
    for share, line in ((0.84, 0.014), (0.77, 0.006)):
        side = round(width * share / 2) * 2
        ring = box((side, side), side, (0, 0, 0, 0), (196, 156, 72), max(0.7, width * line))
        _centre(paper, ring, 0.5, 0.87)
    _centre(paper, suit_picture(suit, width * 0.5, ink), 0.5, 0.87)


def _draw_court(paper: Surface, card: Card, ink: Colour, share: float) -> None:
    name = f"{_COURTS[card.rank]}-{card.suit.name.lower()}.svg"
    drawing = asset("courts", name).read_text("utf-8")
    for emblem in _COURT_EMBLEMS:
        drawing = drawing.replace(emblem, f"#{bytes(ink).hex()}")
    width, height = paper.get_size()
    inset = round(width * (1 - share) / 2)
    picture = render_svg(drawing, (width - 2 * inset, height))
    paper.blit(picture, (inset, height - picture.get_height() - round(width * 0.055)))
