import pygame
import pytest

from freecell.formats.clean_board import write_board
from freecell.model.position import Move
from freecell.records.record import Outcome
from tests.controller.fakes import dealt, play_any_move
from tests.support import DATA, cell, column


@pytest.fixture
def player(start):
    player = start(dealt("super-challenge", 617), lamp=False)
    play_any_move(player.session)
    return player


def paste(player, text):
    pygame.scrap.put_text(text)
    player.ctrl(pygame.K_v)


def dialog_text(player):
    return " ".join(getattr(widget, "words", "") for widget in player.dialog.root.walk())


def test_a_copied_board_pastes_as_the_same_position_and_sets_the_game_aside(player):
    game = player.session.game
    player.ctrl(pygame.K_c)
    assert pygame.scrap.get_text() == write_board(game.variant, game.position)
    player.ctrl(pygame.K_v)
    assert player.session.game is not game
    assert (player.session.game.variant, player.position) == (game.variant, game.position)
    assert player.session.store.history(None, 0, 1)[0].outcome is Outcome.SET_ASIDE


def test_copy_deal_gives_the_title(player):
    player.choose("More", "Copy deal")
    assert pygame.scrap.get_text() == "Super Challenge FreeCell #617"


def test_copy_moves_lists_every_flight(start):
    player = start(dealt("freecell", 2), lamp=False)
    player.drag_move(Move(column(1), cell(0)))
    player.choose("More", "Copy moves")
    assert pygame.scrap.get_text() == "2a 1h 2h\n"


@pytest.mark.parametrize(
    ("text", "title"),
    [("Triple FreeCell #2", "Triple FreeCell #2"), ("24\n", "Super Challenge FreeCell #24")],
)
def test_a_pasted_deal_opens(player, text, title):
    paste(player, text)
    assert player.session.game.title == title


def test_a_dropped_file_opens_and_its_assumed_variant_is_named(player):
    player.send(pygame.DROPFILE, file=str(DATA / "boards" / "triple-2-spreadsheet.txt"))
    player.wait()
    assert player.position == dealt("triple", 2).start
    assert player.message == "Opened as Triple FreeCell"
    player.assert_sprites_match_the_model()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (DATA / "boards" / "bad-7D-twice-7H-missing.txt", "7H is missing"),
        (DATA / "boards", "folder"),
    ],
)
def test_a_wrong_file_names_its_cause_and_leaves_the_game(player, path, cause):
    game = player.session.game
    player.send(pygame.DROPFILE, file=str(path))
    assert cause in dialog_text(player)
    assert player.session.game is game


@pytest.mark.parametrize("text", ["x" * 5000, "\x01 😀 7D\n" * 300, "7D " * 3000])
def test_the_refusal_of_any_pasted_nonsense_fits_the_window(player, text):
    paste(player, text)
    assert player.screen.get_rect().contains(player.dialog.root.rect)
    assert player.dialog.style == player.context.style
