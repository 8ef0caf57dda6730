"""Cards, moves and refusals in a player's words, for the window and the command line."""

from freecell.i18n import N_, _, ngettext
from freecell.model.cards import RANK_LETTERS, Card, Suit
from freecell.model.harm import Harm, harm_of
from freecell.model.position import Area, Move, Position
from freecell.model.refusal import Reason, Refusal
from freecell.model.variants import FreeCell, OptionError, Runs

_SUIT_SYMBOLS = {Suit.HEARTS: "♥", Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.SPADES: "♠"}
_REASONS = {
    Reason.FROM_FOUNDATION: N_("No card comes back from a foundation"),
    Reason.EMPTY_PILE: N_("That pile is empty"),
    Reason.TOO_FEW_CARDS: N_("There are not that many cards there"),
    Reason.NOT_A_RUN: N_("That card is covered by cards that do not form a run"),
    Reason.SAME_PILE: N_("The card is already there"),
    Reason.CELL_HOLDS_ONE: N_("A cell holds one card"),
    Reason.RUN_TO_FOUNDATION: N_("Cards go home one at a time"),
    Reason.FOUNDATION_RULE: N_("Foundations build up by suit, from ace to king"),
    Reason.NO_PLACE_FOR_CARD: N_("There is no place for that card"),
    Reason.NO_PLACE_FOR_RUN: N_("There is no place for that run"),
    Reason.NEITHER_HOME_NOR_CELL: N_("That card cannot go home, and no other cell is open to it"),
    Reason.ONLY_WATCHING: N_("In a review, cards move only while you try again"),
    Reason.NOTHING_GOES_HOME: N_("No card can go home now"),
}
_HARMS = {
    Harm.FILLS_LAST_CELL: N_("It filled the last cell."),
    Harm.FILLS_CELL: N_("It used up a cell."),
    Harm.FILLS_LAST_COLUMN: N_("It filled the last empty column."),
    Harm.FILLS_COLUMN: N_("It used up an empty column."),
    Harm.CLOSES_COLUMN: N_("It closed a column for good."),
    Harm.BURIES: N_("It buried {card} deeper."),
    Harm.TAKES_PARENT: N_("It took a place that {card} could have had."),
    Harm.REMOVES_PARENT: N_("{card} can no longer rest on that card."),
    Harm.TAKES_FOUNDATION: N_("It left no foundation for another {card}."),
}


def describe_rules(variant: FreeCell) -> list[str]:
    """All that sets one variant apart from another, in whole sentences."""
    return [*describe_table(variant), *describe_building(variant), describe_runs(variant)]


def describe_table(variant: FreeCell) -> list[str]:
    decks, columns, cells, filled = variant.options[:4]
    sentences = [
        ngettext(
            "{decks} deck is dealt into {columns} columns.",
            "{decks} decks are dealt into {columns} columns.",
            decks,
        ),
        ngettext("There is {cells} cell.", "There are {cells} cells.", cells)
        if cells
        else _("There are no cells."),
    ]
    if filled:
        sentences += [ngettext("{filled} cell starts full.", "{filled} cells start full.", filled)]
    if variant.dealing_rule:
        sentences += [f"{_(variant.dealing_rule)}."]
    counts = {"decks": decks, "columns": columns, "cells": cells, "filled": filled}
    return [sentence.format(**counts) for sentence in sentences]


def describe_building(variant: FreeCell) -> list[str]:
    """The same words refuse a move that breaks the rule."""
    return [f"{_(variant.building_rule)}.", f"{_(variant.empty_column_rule)}."]


def describe_runs(variant: FreeCell) -> str:
    if variant.runs == Runs.FREE:
        return _("A run of any length moves as one.")
    if variant.any_card_fills_a_column:
        return _(
            "A run moves as one if it could be moved card by card: up to one more card than "
            "you have empty cells, doubled for each empty column other than its destination."
        )
    return _(
        "A run moves as one if it could be moved card by card: up to one more card than "
        "you have empty cells. Empty columns are no help here."
    )


def describe_bad_option(error: OptionError) -> str:
    return error.worded(_(error.template))


def describe_refusal(variant: FreeCell, refusal: Refusal) -> str:
    match refusal.reason:
        case Reason.BUILDING_RULE:
            message = _(variant.building_rule)
        case Reason.EMPTY_COLUMN_RULE:
            message = _(variant.empty_column_rule)
        case Reason.RUN_TOO_LONG:
            message = ngettext(
                "You can move {limit} card now; this run has {size}",
                "You can move {limit} cards now; this run has {size}",
                refusal.limit,
            )
        case Reason.RUN_TOO_LONG_FOR_EMPTY_COLUMN:
            message = ngettext(
                "You can move {limit} card into an empty column now; this run has {size}",
                "You can move {limit} cards into an empty column now; this run has {size}",
                refusal.limit,
            )
        case reason:
            message = _(_REASONS[reason])
    return message.format(limit=refusal.limit, size=refusal.size)


def describe_move(position: Position, move: Move) -> str:
    """A legal move in a player's words, such as "7♥ to column 4"."""
    below = move.size - 1
    match move.target.area:
        case Area.FOUNDATION:
            message = _("{card} to its foundation")
        case Area.CELL:
            message = _("{card} to a cell")
        case Area.COLUMN if below:
            message = ngettext(
                "{card} and {count} more card to column {column}",
                "{card} and {count} more cards to column {column}",
                below,
            )
        case Area.COLUMN:
            message = _("{card} to column {column}")
    card = describe_card(position[move.source][-move.size])
    return message.format(card=card, count=below, column=move.target.number + 1)


def describe_move_by_cards(position: Position, move: Move) -> str:
    """For a table whose columns bear no numbers, such as "7♥ onto 8♠"."""
    if move.target.area is not Area.COLUMN:
        return describe_move(position, move)
    cards = describe_card(position[move.source][-move.size])
    if move.size > 1:
        cards = f"{cards}–{describe_card(position[move.source][-1])}"
    if parents := position[move.target]:
        return _("{cards} onto {parent}").format(cards=cards, parent=describe_card(parents[-1]))
    return _("{cards} into an empty column").format(cards=cards)


def describe_harm(variant: FreeCell, position: Position, move: Move) -> str:
    """A sentence for each fact, of which there may be none."""
    facts = harm_of(variant, position, move)
    return " ".join(
        _(_HARMS[harm]).format(card=card and describe_card(card)) for harm, card in facts
    )


def against_par(moves: int, par: int) -> str:
    if moves == par:
        return _("Level with par.")
    count = abs(moves - par)
    if moves < par:
        words = ngettext("{count} move under par.", "{count} moves under par.", count)
    else:
        words = ngettext("{count} move over par.", "{count} moves over par.", count)
    return words.format(count=count)


def describe_card(card: Card) -> str:
    return RANK_LETTERS[card.rank].replace("T", "10") + _SUIT_SYMBOLS[card.suit]
