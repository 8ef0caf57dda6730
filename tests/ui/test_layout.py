from itertools import combinations

import pytest
from pygame import Rect

from freecell.model.position import Area
from freecell.model.variants import VARIANTS
from freecell.ui.table.layout import Layout
from tests.controller.fakes import dealt
from tests.support import column, foundation

SIZES = [(1024, 600), (1024, 1400), (1366, 697), (1920, 1080), (2560, 600), (3840, 2160)]
# Maximised at 1366×768: under a thin title bar, and under Windows' title bar and task bar.
MAXIMISED = [(1366, 749), (1366, 697)]


@pytest.mark.parametrize("size", SIZES)
def test_no_pile_leaves_the_table_or_overlaps_another(start, size):
    player = start(dealt("freecell", 1), size, lamp=False)
    area = player.table.layout.area
    assert Rect((0, 0), size).contains(area)
    for variant in VARIANTS.values():
        layout, longest = Layout(variant, area), variant.deepest_deal + 12
        piles = [
            slot.union(layout.card_rects(pile, longest)[-1]) for pile, slot in layout.slots.items()
        ]
        assert all(area.contains(pile) for pile in piles)
        assert not any(one.colliderect(other) for one, other in combinations(piles, 2))
        assert layout.step(column(0), longest) >= 15
        assert all(abs(slot.h - slot.w * 1.4) < 1 for slot in layout.slots.values())


@pytest.mark.parametrize("size", MAXIMISED)
def test_triple_is_readable_on_a_small_laptop(start, size):
    layout = start(dealt("triple", 1), size, lamp=False).table.layout
    assert layout.card_width >= 85
    assert layout.step(column(0), 12) >= 28
    assert layout.step(column(0), 24) >= 17


@pytest.mark.parametrize("size", MAXIMISED)
def test_one_deck_games_get_bigger_cards(start, size):
    area = start(dealt("triple", 1), size, lamp=False).table.layout.area
    for variant in VARIANTS.values():
        if variant.decks == 1:
            layout = Layout(variant, area)
            assert layout.card_width > Layout(VARIANTS["triple"], area).card_width
            assert layout.step(column(0), variant.deepest_deal) >= 43


def test_triples_foundations_stand_in_groups_apart_from_the_cells():
    slots = Layout(VARIANTS["triple"], Rect(0, 0, 1366, 680)).slots
    last_cell = max(slot.right for pile, slot in slots.items() if pile.area is Area.CELL)
    within, between = (slots[foundation(n + 1)].left - slots[foundation(n)].right for n in (1, 2))
    assert 3 * within < between < (slots[foundation(0)].left - last_cell) / 2
