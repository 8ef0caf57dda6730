"""Figures and titles, put into words."""

from datetime import date
from functools import lru_cache

from freecell.controller.ladder import rung_of
from freecell.deal_lists import Level, graded_deals
from freecell.i18n import N_, _, ngettext
from freecell.model.cards import KING
from freecell.model.position import Position
from freecell.model.variants import FreeCell
from freecell.records.record import Outcome, Record, Win

LEVELS = {
    Level.EASY: N_("Easy"),
    Level.MEDIUM: N_("Medium"),
    Level.HARD: N_("Hard"),
    Level.EXPERT: N_("Expert"),
}
_OUTCOMES = {
    Outcome.PLAYING: N_("In progress"),
    Outcome.SET_ASIDE: N_("Unfinished"),
    Outcome.LOST: N_("Lost"),
    Outcome.GIVEN_UP: N_("Given up"),
    Win.HELPED: N_("Won with help"),
    Win.UNAIDED: N_("Won unaided"),
    Win.FLAWLESS: N_("Flawless win"),
}


def first_tip() -> str:
    return _("Tip: drag a card, or click it to send it to its best place")


def outcome(kind: Outcome | Win) -> str:
    return _(_OUTCOMES[kind])


def full_title(record: Record) -> str:
    """With what is special about the deal, if anything is."""
    game = record.game
    if record.daily:
        return game.title + " · " + _("Daily deal")
    if rung := rung_of(game):
        return game.title + " · " + _("Rung {rung}").format(rung=rung)
    level = _level_of(game.variant, game.deal)
    return f"{game.title} · {_(LEVELS[level])}" if level else game.title


@lru_cache(64)  # The status line asks in every frame.
def _level_of(variant: FreeCell, deal: int | None) -> Level | None:
    return next((level for level in Level if deal in graded_deals(variant, level)), None)


def duration(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def day(when: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=when.year, month=when.month, day=when.day)


def percentage(share: float) -> str:
    return _("{percent}%").format(percent=round(100 * share))


def move_count(moves: int) -> str:
    return ngettext("{count} move", "{count} moves", moves).format(count=moves)


def capacity(variant: FreeCell, position: Position) -> str:
    """How many cards can move at once."""
    cells, columns = position.empty_cells, position.empty_columns
    onto_card = min(KING, variant.run_limit(cells, columns))
    if columns and (into_column := variant.empty_column_limit(position)) < onto_card:
        message = _("Move up to {onto_card}; {into_column} into an empty column")
        return message.format(onto_card=onto_card, into_column=into_column)
    message = ngettext("Move {count} card at a time", "Move up to {count} cards", onto_card)
    return message.format(count=onto_card)


def sentence(cause: object) -> str:
    """An error's message, which the command line begins in lower case."""
    return str(cause)[:1].upper() + str(cause)[1:]
