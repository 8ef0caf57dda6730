"""Over the real bus. `play_by_ear` is the long form."""

from freecell.formats.clean_board import write_board
from tests.access.orca import Orca
from tests.ui.test_mouse import game
from tests.window.desktop import Desktop


def test_orca_speaks_the_cards_a_move_and_a_dialog(tmp_path):
    ending = game(["QH KH", "QS KS"], home=(11, 13, 13, 11))
    (board := tmp_path / "board.txt").write_text(write_board(ending.variant, ending.position))
    with Desktop((800, 600)) as desktop, Orca(desktop) as orca:
        window = desktop.launch("play", board)
        orca.listen("8 columns, 4 cells")
        orca.press("Down", "Up", expect="Queen of hearts, column 1, under 1 card")
        orca.press("2", "d", expect="King of spades to cell 1")
        orca.press("F5", expect="Settings dialog")
        assert (window.close(), window.stderr) == (0, "")
