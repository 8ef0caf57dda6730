"""Measures the store, and kills its writers: `python -m tests.benchmarks.storage`."""

import argparse
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from freecell.model.variants import VARIANTS
from freecell.storage import Store
from freecell.storage.records import new_key
from freecell.storage.rows import COLUMNS, PLACES
from freecell.storage.snapshot import Snapshot
from tests.storage.games import advance, begun, branch, fill, notices, sql
from tests.support import ROOT


def write_for_ever(folder, key, source):
    """One writer. It continues a game its own way, and prints each save that is on disk."""
    store = Store(Path(folder))
    saved = store.load(key) or begun(steps=0)
    print("ready", flush=True)
    input()
    branch(saved, int(source))
    while True:
        store.save(saved)
        if store.flush():
            print(saved.key, saved.game.cursor, flush=True)
        advance(saved)


def start_writer(folder, key, source):
    script = f"import sys, {__spec__.name} as m; m.write_for_ever(*sys.argv[1:])"
    command = [sys.executable, "-c", script, str(folder), key, str(source)]
    return subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )


def kill_round(folder, key, random):
    """Two writers continue one game until killed. Gives each one's last acknowledged save."""
    writers = {source: start_writer(folder, key, source) for source in (1, 2)}
    try:
        for writer in writers.values():
            assert writer.stdout.readline() == "ready\n"
        for writer in writers.values():
            writer.stdin.write("\n")
        firsts = {source: writer.stdout.readline() for source, writer in writers.items()}
        for writer in random.sample(list(writers.values()), 2):
            time.sleep(random.uniform(0, 0.08))
            writer.kill()
    finally:
        for writer in writers.values():
            writer.kill()
    lines = {source: firsts[source] + each.communicate()[0] for source, each in writers.items()}
    return {source: text.split("\n")[-2].split() for source, text in lines.items()}


def kill_writers(folder, rounds):
    """Gives the number of acknowledged moves, and all that was found wrong."""
    random, promised, problems = Random(1), [], []

    def check(store, promises):
        for deal, source, key, length in promises:
            expected = advance(branch(begun(deal), source), length - 2).game.steps
            found = store.load(key)
            if not found or found.game.steps[:length] != expected:
                problems.append(f"deal {deal}: writer {source} lost moves")

    for deal in range(1, rounds + 1):
        path = fill(folder, shared := begun(deal))
        for source, (key, length) in kill_round(folder, shared.key, random).items():
            promised.append((deal, source, key, int(length)))
        with closing(Store(folder)) as store:
            check(store, promised if deal == rounds else promised[-2:])
            if store.history_size(None) != 2 * deal:
                problems.append(f"deal {deal} did not become exactly two games")
            problems += notices(store)
    problems += [text for (text,) in sql(path, "PRAGMA integrity_check") if text != "ok"]
    return sum(length - 1 for *_, length in promised), problems


def milliseconds(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def report(name, times):
    times = sorted(times)
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    tail = f"99th percentile {high:.3f}" if len(times) >= 100 else f"worst {times[-1]:.3f}"
    print(f"{name:<48} median {median:8.3f} ms, {tail} ms")


def measure_saving(folder, steps):
    saved, calls, moves, ticks = begun(steps=steps), [], [], []
    fill(folder, saved)
    with closing(Store(folder)) as store:
        for _ in range(300):
            advance(saved)
            calls.append(milliseconds(lambda: store.save(saved)))
            moves.append(calls[-1] + milliseconds(store.flush))
            saved.seconds += 5.1
            ticks.append(milliseconds(lambda: (store.save(saved), store.flush())))
        report(f"{steps} moves: save()", calls)
        report(f"{steps} moves: from save() to disk", moves)
        report(f"{steps} moves: the timer alone, to disk", ticks)
        report(f"{steps} moves: resume", [milliseconds(store.latest) for _ in range(5)])


def add_finished_games(path, count, variants):
    random, model = Random(1), Snapshot(begun(steps=100)).row()
    rows = (
        model._replace(
            key=new_key(),
            variant=random.choice(variants),
            origin=None if n % 500 else str(n),  # A few have become two.
            deal=n + 1,
            played_at=1.6e9 + n * 600,
            seconds=random.uniform(60, 900),
            outcome=random.choice(["won", "won", "won", "lost"]),
        )
        for n in range(count)
    )
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(f"INSERT INTO games ({COLUMNS}) VALUES ({PLACES})", rows)


def measure_size(folder, name, count, variants):
    add_finished_games(fill(folder), count, variants)
    fill(folder, begun(steps=100))
    starts, statistics, pages = [], [], []
    for _ in range(9):
        start = time.perf_counter()
        with closing(Store(folder)) as store:
            assert store.settings() == {} and store.latest()
            starts.append((time.perf_counter() - start) * 1000)
            statistics.append(milliseconds(lambda: list(map(store.statistics, VARIANTS.values()))))
            pages.append(
                milliseconds(lambda: (store.history_size(None), store.history(None, 0, 20)))
            )
            assert sum(store.statistics(each).played for each in VARIANTS.values()) == count
    report(f"{name}: open and resume", starts)
    report(f"{name}: all statistics", statistics)
    report(f"{name}: a page of history", pages)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="each kills two writers")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for steps in (100, 10_000):
            measure_saving(folder / f"steps-{steps}", steps)
        measure_size(folder / "new", "1 game", 0, list(VARIANTS))
        measure_size(folder / "mixed", "50,000 games", 50_000, list(VARIANTS))
        measure_size(folder / "same", "50,000 of one variant", 50_000, ["freecell"])
        acknowledged, problems = kill_writers(folder / "kills", rounds) if rounds else (0, [])
    print(f"{2 * rounds} kills, {acknowledged} acknowledged moves, {len(problems)} problems")
    print(*problems, sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
