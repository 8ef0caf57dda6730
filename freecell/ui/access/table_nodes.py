"""The table's part of the tree: every pile, and every card in it."""

from functools import partial

from freecell.i18n import _
from freecell.model.position import Pile
from freecell.ui.access.card_words import capitalised, card_in_place, pile_name
from freecell.ui.access.node import Kind, Node
from freecell.ui.scene import Scene
from freecell.ui.table.layout import Grip
from freecell.ui.table.pause import Pause


def table_node(scene: Scene, *, has_focus: bool) -> Node:
    table = scene.table
    focus = table.hand.focus if has_focus else None
    is_hidden = any(isinstance(dialog, Pause) for dialog in scene.context.dialogs)
    piles = [] if is_hidden else [_pile(scene, pile, focus) for pile in table.position.piles()]
    return Node(Kind.SECTION, "table", _("Table"), table.layout.area, piles)


def _pile(scene: Scene, pile: Pile, focus: Grip | None) -> Node:
    table = scene.table
    position, layout, length = table.position, table.layout, len(table.position[pile])
    rects = layout.card_rects(pile, length) or [layout.slots[pile]]
    cards = []
    for depth, rect in enumerate(rects):
        grip = Grip(pile, length - depth)
        name = card_in_place(position, *grip)
        card = Node(Kind.CARD, depth, capitalised(name), rect, is_focus=grip == focus)
        if not scene.context.dialogs:
            card.focus, card.click = partial(_focus, scene, grip), partial(_click, scene, grip)
        cards.append(card)
    name = capitalised(pile_name(position, pile))
    return Node(Kind.SECTION, pile, name, rects[0].union(rects[-1]), cards)


def _focus(scene: Scene, grip: Grip) -> None:
    for bar in scene.bars:
        bar.shows_focus = False
    scene.table.hand.focus_on(grip)


def _click(scene: Scene, grip: Grip) -> None:
    _focus(scene, grip)
    scene.table.choose(grip)
