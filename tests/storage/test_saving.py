import subprocess
import sys
from contextlib import closing
from datetime import date
from itertools import count

import pytest

from freecell.model.game import Game
from freecell.model.position import Move
from freecell.model.variants import VARIANTS
from freecell.storage import Outcome, SavedGame, connections, queries, snapshot, transcript
from tests.benchmarks.storage import add_finished_games
from tests.storage.games import (
    CLASSIC,
    TRIPLE,
    advance,
    begun,
    branch,
    deals,
    essence,
    fill,
    lost,
    notices,
    sql,
    wander,
    won,
)
from tests.support import ROOT, foundation


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_game_resumes_with_its_undo_redo_and_timer(window, home, variant):
    saved = SavedGame(Game.dealt(variant, 2**33 - 1), 61.25, assisted=True, daily=date(2027, 2, 3))
    wander(saved, 25, seed=1).game.go_to(saved.game.cursor - 1)
    fill(home, saved)
    assert essence(window().current(variant)) == essence(saved)


@pytest.mark.parametrize("deal", [None, 5])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_pasted_position_is_kept_as_its_own_start(window, home, variant, deal):
    start = wander(SavedGame(Game.dealt(variant, 5)), 6, seed=2).game.position
    saved = wander(SavedGame(Game(variant, start, deal), midgame=True), 5, seed=3)
    fill(home, saved)
    assert essence(window().load(saved.key)) == essence(saved)


def test_the_foundation_that_the_player_chose_is_kept(window, home):
    games = (Game.dealt(TRIPLE, deal) for deal in range(1, 50))
    game, source, ace = next(
        (game, *free) for game in games for free in game.start.free_cards() if free[1].rank == 1
    )
    game.play([Move(source, foundation(ace.suit * 3 + 2))])
    fill(home, SavedGame(game))
    assert window().latest().game.steps == game.steps


def test_a_save_is_of_the_game_as_it_was_at_that_moment(window):
    store, saved = window(), begun(steps=3)
    store.save(saved)
    advance(saved).seconds = 9
    resumed = store.latest()
    assert (len(resumed.game.steps), resumed.seconds) == (3, 0)


def test_a_move_after_an_undo_replaces_the_undone_steps(window):
    store, saved = window(), begun(steps=5)
    for cursor, source in (4, 1), (2, 2), (0, 3):
        store.save(saved)
        assert store.flush()
        saved.game.go_to(cursor)
        store.save(advance(branch(saved, source), 3))
        assert essence(store.latest()) == essence(saved)
    assert store.history_size(None) == 1


def test_only_new_steps_are_turned_into_text(window, home, monkeypatch):
    fill(home, begun(steps=200))
    store, written, write_moves = window(), [], transcript.write_moves
    monkeypatch.setattr(transcript, "write_moves", lambda *a: written.append(a) or write_moves(*a))
    store.save(advance(store.latest()))
    assert store.flush()
    assert len(written) == 1


def test_saving_the_timer_writes_a_few_pages_however_long_the_game(window, home):
    store, saved = window(), begun(steps=10_000, seconds=1.5)
    store.save(saved)
    assert store.flush()
    log = home / "freecell.sqlite-wal"
    before, saved.seconds = log.stat().st_size, 6.5
    store.save(saved)
    assert store.flush()
    assert 0 < log.stat().st_size - before < 4 * 4096
    assert store.history(None, 0, 1)[0].seconds == 6.5


def test_each_variant_keeps_its_own_game_in_progress(window, home):
    fill(home, begun(1), begun(2, TRIPLE), begun(3), won(4, VARIANTS["double"]))
    store = window()
    assert (store.current(CLASSIC).game.deal, store.current(TRIPLE).game.deal) == (3, 2)
    assert store.current(VARIANTS["double"]) is store.current(VARIANTS["seahaven"]) is None
    assert store.latest().game.deal == 4


def test_an_older_game_is_not_current_once_a_later_one_has_ended(window, home):
    fill(home, begun(1), lost(2))
    assert window().current(CLASSIC) is None


def test_opening_an_old_game_makes_it_the_latest(window, home):
    old = begun(1)
    fill(home, old, begun(2))
    store = window()
    store.save(store.load(old.key))
    assert store.latest().key == old.key


def test_the_last_game_is_resumed_though_the_clock_was_set_back(window, home, monkeypatch):
    fill(home, begun(1))
    monkeypatch.setattr(snapshot, "now", lambda: 1000.0)
    fill(home, begun(2))
    assert window().latest().game.deal == 2


def test_untouched_games_resume_but_neither_count_nor_pile_up(window, home):
    path = fill(home, begun(9, TRIPLE, steps=0), *(begun(deal, steps=0) for deal in range(1, 6)))
    store = window()
    assert (store.current(CLASSIC).game.deal, store.current(TRIPLE).game.deal) == (5, 9)
    assert sql(path, "SELECT count(*) FROM games") == [(2,)]
    store.save(lost(steps=0))
    assert (store.history_size(None), deals(store), store.statistics(CLASSIC).played) == (0, [], 0)


def test_the_history_is_newest_first_in_pages(window, home):
    fill(home, *(begun(deal, TRIPLE if deal % 2 else CLASSIC) for deal in range(1, 8)))
    store = window()
    assert [game.deal for game in store.history(None, 2, 3)] == [5, 4, 3]
    assert deals(store, CLASSIC) == [6, 4, 2]
    assert (store.history_size(None), store.history_size(TRIPLE)) == (7, 4)


def test_a_summary_gives_the_moves_at_the_win_or_else_so_far(window, home):
    unfinished = wander(begun(outcome=Outcome.SET_ASIDE), 5, seed=1)
    unfinished.game.go_to(4)
    fill(home, unfinished, won(won_moves=77))
    assert [game.moves for game in window().history(None, 0, 9)] == [77, len(unfinished.game.moves)]


def test_a_key_that_names_no_game_loads_nothing(window):
    store = window()
    assert (store.load("nothing"), store.latest(), notices(store)) == (None, None, [])


@pytest.mark.parametrize("name", ["Игры 遊び", "a b#c?d=e%41&f'", "deep/er/still"])
def test_any_folder_name_will_do(window, tmp_path, name):
    if "?" in name and sys.platform == "win32":
        name = name.replace("?", "")
    assert fill(tmp_path / name, begun(7)).is_file()
    assert deals(window(tmp_path / name)) == [7]


def test_settings_persist_as_text(window):
    first = window()
    for name, value in ("size", "1"), ("size", "0800"), ("back", "青\udc80"):
        first.set_setting(name, value)
    first.reset_statistics(None)
    assert first.settings() == {"size": "0800", "back": "青?"}
    first.close()
    assert window().settings() == {"size": "0800", "back": "青?"}


def test_a_program_that_dies_of_an_error_leaves_its_game_saved(window):
    script = """
from freecell.folder import data_folder
from freecell.storage import Store
from tests.storage.games import begun
Store(data_folder()).save(begun(617, steps=300))
raise RuntimeError("unexpected")
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert b"unexpected" in result.stderr
    assert window().latest().game.cursor == 300


@pytest.mark.parametrize("unwritten", [0, 1])
def test_resuming_takes_no_more_work_with_many_games(home, unwritten):
    def work():
        with closing(connections.open_to_read(path, 5)) as db:
            queries.show(db, [snapshot.Snapshot(begun()).row()] * unwritten)
            instructions = count()
            db.set_progress_handler(lambda: next(instructions) < 0, 1)
            assert queries.find(db, queries.last_saved(db, None).key)
            return next(instructions)

    path = fill(home)
    add_finished_games(path, 100, list(VARIANTS))
    with_few = work()
    add_finished_games(path, 3000, list(VARIANTS))
    assert work() < 1.5 * with_few
