import pygame
import pytest

from freecell.model.cards import JACK, KING, Card, Suit
from freecell.ui.drawing.theme import THEMES
from freecell.ui.table.art import Tint
from freecell.ui.table.faces import Deck, draw_covered_face, draw_face, margin
from freecell.ui.window import start_display

PACK = [Card(rank, suit) for suit in Suit for rank in range(1, KING + 1)]
DECK = Deck(THEMES["green"].paper)


@pytest.fixture(autouse=True)
def display():
    start_display()


def contrast(one, other):
    def luminance(colour):
        parts = (c / 255 for c in colour[:3])
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_all_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    grounds = theme.bar, theme.panel, theme.button, theme.hover, theme.well
    inks = theme.text, theme.muted, theme.accent, theme.good, theme.bad
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(theme.disabled, ground) for ground in (theme.bar, theme.panel, theme.well)]
    pairs += [(theme.on_accent, theme.accent), (theme.text, theme.alarm)]
    for deck in Deck(theme.paper), Deck(theme.paper, four_colours=True):
        for tint in Tint:
            paper, inks = theme.paper, map(deck.ink, Suit)
            tinted = [
                [a * b / 255 for a, b in zip(c, tint.value, strict=True)] for c in (paper, *inks)
            ]
            pairs += [(ink, tinted[0]) for ink in tinted[1:]]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_four_colours_keep_two_warm_and_two_dark_suits():
    inks = {suit: Deck(DECK.paper, four_colours=True).ink(suit) for suit in Suit}
    assert len(set(inks.values())) == 4
    for suit, (red, _green, blue) in inks.items():
        assert (red > 3 * blue) if suit.is_red else (red < 40)


@pytest.mark.parametrize("deck", [DECK, Deck(DECK.paper, large_print=True)])
@pytest.mark.parametrize("small", [False, True])
def test_every_card_has_a_face_of_its_own(deck, small):
    faces = {pygame.image.tobytes(draw_face(deck, card, 60, small=small), "RGB") for card in PACK}
    assert len(faces) == 52


def test_the_twelve_courts_are_different_and_detailed_pictures():
    courts = [
        draw_face(DECK, card, 100).subsurface(20, 50, 70, 80) for card in PACK if card.rank >= JACK
    ]
    pixels = [pygame.image.tobytes(court, "RGBA") for court in courts]
    assert len(set(pixels)) == 12
    assert all(len(set(memoryview(court).cast("I"))) > 500 for court in pixels)


@pytest.mark.parametrize(("width", "showing"), [(72, 15), (96, 17), (96, 28)])
def test_rank_and_suit_fit_the_strip_that_shows(width, showing):
    for card in PACK:
        face = draw_covered_face(DECK, card, width, showing)
        face = face.subsurface(margin(width) + 3, margin(width) + 1, width - 12, width)
        ink = pygame.mask.from_threshold(face, DECK.ink(card.suit), (40, 40, 40, 10))
        *rank, suit = sorted(ink.get_bounding_rects(), key=lambda rect: rect.right)
        assert rank
        assert suit.bottom < showing
        assert min(suit.h, rank[0].unionall(rank).h) >= showing * 0.5
