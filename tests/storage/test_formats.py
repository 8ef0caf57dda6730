"""Each store in `tests/data/stores` is as its release wrote it. Never make one anew.

The files beside it hold what that release read from it.
"""

import json
import zlib
from dataclasses import replace

import pytest

from freecell.formats.clean_board import write_board
from freecell.model.variants import VARIANTS
from freecell.records.record import Outcome, Win
from freecell.storage import read_statistics, schema
from tests.storage.games import CLASSIC, STORES, advance, fill, lost, notices, plant, sql, won
from tests.storage.harm import kill_at

FORMAT_1 = (STORES / "format-1.sqlite").read_bytes()
GIVEN_UP = "ff5ed853f0b1dbdc036bd31c"
PASTED = "5b3bf7af5e41b7ebc26faf31"
NEW = [
    "flawless_wins",
    "wins_with_par",
    "wins_under_par",
    "mean_over_par",
    "recent_with_par",
]


@pytest.fixture
def path(home):
    return plant(home, FORMAT_1)


def lines_of(name):
    return list(map(json.loads, (STORES / name).read_text().splitlines()))


def in_words_of_format_1(record):
    game, surrendered = record.game, record.outcome is Outcome.GIVEN_UP
    return {
        "key": record.key,
        "title": game.title,
        "outcome": "lost" if surrendered else record.outcome,
        "seconds": record.seconds,
        "assisted": record.helped,
        "surrendered": surrendered,
        "midgame": not record.ranked,
        "daily": record.daily and record.daily.isoformat(),
        "won_moves": record.won_moves,
        "cursor": game.cursor,
        "steps": len(game.steps),
        "last_position": write_board(game.variant, game.positions[-1]),
    }


def checksum(variant, positions):
    return zlib.crc32("".join(write_board(variant, each) for each in positions).encode())


def figures_of_format_1(store):
    found = {"settings": store.settings(), "latest": store.latest().key}
    for variant in VARIANTS.values():
        figures, current = vars(store.statistics(variant)).copy(), store.current(variant)
        assert figures.pop("unaided_wins") == figures["won"] - figures["assisted_wins"]
        assert not any(map(figures.pop, NEW))
        found[variant.id] = figures | {
            "recent": [game.key for game in figures["recent"]],
            "since": figures["since"] and figures["since"].timestamp(),
            "current": current and current.key,
            "won_deals": sorted(store.won_deals(variant)),
        }
    for game in store.history(None, 0, 10**6):
        positions = store.load(game.key).game.positions
        found[game.key] = [game.moves, game.when.timestamp(), checksum(game.variant, positions)]
    return list(found.items())


def check_format_1(store):
    games = lines_of("format-1.jsonl")
    assert [in_words_of_format_1(store.load(game["key"])) for game in games] == games
    assert notices(store) == []


def test_a_store_of_format_1_opens_whole(window, path):
    store = window()
    check_format_1(store)
    expected = json.loads((STORES / "format-1-figures.json").read_text())
    assert figures_of_format_1(store) == list(expected.items())
    store.save(advance(store.latest()))
    assert store.flush()
    assert store.history_size(None) == 19


def described(record):
    game = record.game
    tree = checksum(game.variant, (node.position for node in game.nodes))
    return vars(record) | {
        "game": [game.title, tree, game.ends, list(game.line), game.cursor, game.bookmark],
        "daily": record.daily and record.daily.isoformat(),
    }


def test_a_store_of_format_2_opens_whole(window, home):
    plant(home, (STORES / "format-2.sqlite").read_bytes())
    store, games = window(), lines_of("format-2.jsonl")
    assert [described(store.load(game["key"])) for game in games] == games
    assert max(len(store.load(game["key"]).game.ends) for game in games) > 3
    found = store.statistics(CLASSIC)
    assert [game.win for game in found.recent] == [Win.FLAWLESS, None, Win.HELPED, None]
    assert (store.settings(), store.marks("")) == ({"sound": "off"}, {"help:freecell:617": ""})
    assert notices(store) == []


def test_old_help_marks_its_deal(window, path):
    sql(path, "UPDATE games SET assisted = 1 WHERE key = ?", PASTED)
    store = window()
    game = store.load(PASTED).game
    board = write_board(game.variant, game.start)
    assert {*store.marks("")} == {
        "help:freecell:617",
        "help:freecell:11982",
        f"help:triple:{board}",
    }


def test_an_old_record_stays_but_an_old_board_sets_no_new_one(window, path):
    sql(path, "UPDATE games SET deal = NULL WHERE deal = 1 AND outcome = 'won'")
    sql(path, "UPDATE games SET midgame = 0 WHERE key = ?", PASTED)
    store = window()
    assert (store.statistics(CLASSIC).best_time, store.load(PASTED).ranked) == (200, False)


def test_an_old_loss_with_a_move_left_was_given_up_and_keeps_its_place(window, path):
    sql(path, "UPDATE games SET surrendered = 0")
    store = window()
    store.save(won())
    record = store.load(GIVEN_UP)
    assert record.outcome is Outcome.GIVEN_UP
    store.save(record)
    assert store.statistics(CLASSIC).current_streak == 1


def test_old_games_are_ranked_by_when_they_ended_and_new_ones_follow(window, path):
    sql(path, "UPDATE games SET played_at = 9e9 WHERE deal = 617")
    store = window()
    store.save(lost(5))
    assert [game.deal for game in store.statistics(CLASSIC).recent] == [1, 11982, 617, 5]


def test_an_old_reset_in_the_future_lets_new_games_count(window, path):
    sql(path, "INSERT INTO settings VALUES ('counted-since:', '9e9')")
    store = window()
    store.save(won(5))
    assert [game.deal for game in store.statistics(CLASSIC).recent] == [5]


@pytest.mark.parametrize(
    "harm",
    [
        "outcome = 'drawn'",
        "seconds = 'long'",
        "played_at = 1e300",
        "moves = x'00'",
        "deal = 'two'",
        "daily = '2027-02-30'",
        "daily = 'now'",
    ],
)
def test_an_old_row_that_makes_no_sense_is_kept_but_passed_over(window, path, harm):
    sql(path, f"UPDATE games SET {harm} WHERE key = ?", GIVEN_UP)
    store = window()
    assert (store.history_size(None), store.load(GIVEN_UP), notices(store)) == (17, None, [])
    assert sql(path, "SELECT key FROM unreadable") == [(GIVEN_UP,)]


@pytest.mark.parametrize(
    "words", ["REPLACE INTO settings", "INDEX summaries", "VACUUM", "= DELETE"]
)
def test_a_migration_that_is_killed_loses_nothing(window, home, path, words):
    kill_at(home, words)
    check_format_1(window())


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


def test_a_later_release_migrates_a_store_and_its_backup_once(window, home, monkeypatch):
    path = fill(home, replace(won(), seconds=200))
    add_migration(monkeypatch, "UPDATE games SET seconds = seconds + 1")
    for _ in range(2):
        store = window()
        assert store.statistics(CLASSIC).best_time == 201
        store.close()
    assert sql(path.with_stem("backup"), "SELECT seconds FROM games") == [(201,)]


def test_statistics_of_format_1_are_read_without_changing_it(home, path):
    assert read_statistics(home)[CLASSIC].best_time == 200
    assert path.read_bytes() == FORMAT_1


def test_a_migration_that_fails_changes_nothing(window, path, monkeypatch):
    add_migration(monkeypatch, "DELETE FROM settings", "UPDATE games SET key = NULL")
    store = window()
    store.close()
    assert store.saving_is_off
    assert path.read_bytes() == FORMAT_1
