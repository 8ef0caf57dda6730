import pygame

from freecell.formats.opening import Opening
from freecell.storage import Store
from freecell.ui import launch, open_window
from freecell.ui.app import App
from tests.controller.fakes import dealt, play_any_move


def crash(monkeypatch):
    def fail(app):
        play_any_move(app.session)
        raise RuntimeError("the cause")

    shown = []
    monkeypatch.setattr(App, "frame", fail)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests share its fonts.
    monkeypatch.setattr(pygame.display, "message_box", lambda *words: shown.extend(words))
    assert open_window(None, Opening(dealt("freecell", 1), False)) == launch.CRASHED
    return shown


def test_the_crash_box_does_not_say_saved_while_saving_is_off(home, tmp_path, monkeypatch):
    home.write_text("A file where the folder should be.")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "could not be saved" in crash(monkeypatch)[1]


def test_an_unexpected_error_writes_a_log_names_it_and_leaves_the_game_saved(home, monkeypatch):
    shown = crash(monkeypatch)
    assert "Your game is saved" in shown[1]
    (log,) = home.glob("*.log")
    assert "RuntimeError: the cause" in log.read_text()
    assert str(log) in shown[1]
    store = Store(home)
    assert store.latest().game.cursor == 1
    store.close()
