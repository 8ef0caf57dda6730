"""`format-1.sqlite` is a store as the first release wrote it. Never make it anew."""

import json
import shutil

import pytest

from freecell.formats.clean_board import write_board
from freecell.storage import read_statistics, schema
from freecell.storage.connections import FILE_NAME
from tests.storage.games import CLASSIC, TRIPLE, advance, notices, sql
from tests.support import DATA

STORES = DATA / "stores"


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copyfile(STORES / "format-1.sqlite", home / FILE_NAME)


def described(saved):
    game = saved.game
    plain = "key", "outcome", "seconds", "assisted", "surrendered", "midgame", "won_moves"
    return {name: getattr(saved, name) for name in plain} | {
        "title": game.title,
        "daily": saved.daily and saved.daily.isoformat(),
        "cursor": game.cursor,
        "steps": len(game.steps),
        "last_position": write_board(game.variant, game.positions[-1]),
    }


def test_a_store_of_format_1_opens_whole(window, path):
    store = window()
    games = list(map(json.loads, (STORES / "format-1.jsonl").read_text().splitlines()))
    assert [described(store.load(game["key"])) for game in games] == games
    assert (len(games), store.history_size(None), store.latest().key) == (19, 18, games[-1]["key"])
    found = store.statistics(CLASSIC)
    assert (found.played, found.won, found.assisted_wins, found.best_time) == (3, 2, 1, 200)
    assert (store.statistics(TRIPLE).played, store.won_deals(TRIPLE)) == (0, {2})
    assert store.settings() == {"language": "de", "window": "1280x800"}
    store.save(advance(store.latest()))
    assert store.flush()
    assert (store.history_size(None), notices(store)) == (19, [])


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


def test_a_later_release_migrates_a_store_once(window, path, monkeypatch):
    add_migration(monkeypatch, "UPDATE games SET seconds = seconds + 1")
    for _ in range(2):
        store = window()
        assert store.statistics(CLASSIC).best_time == 201
        store.close()
    assert sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_statistics_of_an_older_store_are_read_without_migrating_it(home, path, monkeypatch):
    add_migration(monkeypatch, "UPDATE games SET seconds = seconds + 1")
    assert read_statistics(home)[CLASSIC].best_time == 201
    assert path.read_bytes() == (STORES / "format-1.sqlite").read_bytes()


def test_a_migration_that_fails_changes_nothing(window, path, monkeypatch):
    add_migration(monkeypatch, "DELETE FROM settings", "UPDATE games SET key = NULL")
    store = window()
    assert not store.flush()
    store.close()
    assert path.read_bytes() == (STORES / "format-1.sqlite").read_bytes()
    assert len(notices(store)) == 1
