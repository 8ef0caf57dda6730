"""Measures the store, damages it, and kills its writers: `python -m tests.benchmarks.storage`."""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from freecell.model.variants import VARIANTS
from freecell.records.events import TimePassed, after
from freecell.storage import Store
from tests.storage.games import advance, begun, fill
from tests.storage.harm import SECTOR, add_finished_games, harms, kill_writers, real_store, sweep


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def report(name, times):
    times = sorted(times)
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    tail = f"99th percentile {high:.3f}" if len(times) >= 100 else f"worst {times[-1]:.3f}"
    print(f"{name:<48} median {median:8.3f} ms, {tail} ms", flush=True)


def measure_saving(folder, steps):
    calls, moves, ticks = [], [], []
    fill(folder, begun(steps=steps))
    with closing(Store(folder)) as store:
        record = store.latest()
        for _ in range(300):
            record = advance(record)
            calls.append(milliseconds(store.save, record))
            moves.append(calls[-1] + milliseconds(store.flush))
            record = after(record, TimePassed(5.1))
            ticks.append(milliseconds(store.save_quietly, record) + milliseconds(store.flush))
        report(f"{steps} moves: save()", calls)
        report(f"{steps} moves: from save() to disk", moves)
        report(f"{steps} moves: the timer alone, to disk", ticks)
        report(f"{steps} moves: resume", [milliseconds(store.latest) for _ in range(5)])


def resume(folder):
    start = time.perf_counter()
    store = Store(folder)
    assert store.settings() == {} and store.latest()
    return store, (time.perf_counter() - start) * 1000


def measure_size(folder, name, count, variants):
    add_finished_games(fill(folder, begun(steps=100)), count, variants)
    fill(folder, begun(steps=100))
    times = []
    for _ in range(9):
        store, start = resume(folder)
        check = start + milliseconds(store.flush)
        statistics = milliseconds(list, map(store.statistics, VARIANTS.values()))
        page = milliseconds(store.history_size, None) + milliseconds(store.history, None, 0, 20)
        assert sum(store.statistics(each).played for each in VARIANTS.values()) == count
        store.save(begun(steps=100))
        times.append([start, check, statistics, page, milliseconds(store.close)])
    for row in times:
        (folder / "freecell.seal").unlink()
        store, start = resume(folder)
        row.append(start)
        store.close()
    labels = "open and resume", "until checked", "all statistics", "a page of history", "close"
    for label, column in zip(
        (*labels, "resume after a crash"), zip(*times, strict=True), strict=True
    ):
        report(f"{name}: {label}", column)


def measure_damage(folder, stride):
    """Every bit of the header, a bit of every byte, and every sector zeroed and cut at."""
    sound = real_store(folder / "sound")
    size = sound.stat().st_size
    bits = [*range(800), *(n * 8 + n % 8 for n in range(100, size))]
    cases = list(harms(bits[::stride], range(size // SECTOR), range(0, size, SECTOR)))
    failed = sweep(sound, folder / "damaged", cases)
    print(f"{len(cases)} kinds of damage to {size} bytes, {len(failed)} problems", flush=True)
    return failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="each kills two writers")
    parser.add_argument("--stride", type=int, default=1, help="flip only every nth bit; 0 for none")
    parser.add_argument("--peer", type=Path, help="a checkout of another release, measured first")
    args, problems = parser.parse_args(), []
    if args.peer:
        subprocess.run(
            [sys.executable, "-m", __spec__.name, "--rounds=0"], cwd=args.peer, check=True
        )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for steps in (100, 10_000):
            measure_saving(folder / f"steps-{steps}", steps)
        measure_size(folder / "new", "1 game", 0, list(VARIANTS))
        measure_size(folder / "mixed", "50,000 games", 50_000, list(VARIANTS))
        measure_size(folder / "same", "50,000 of one variant", 50_000, ["freecell"])
        if args.rounds:
            confirmed, problems = kill_writers(folder / "kills", args.rounds)
            print(f"{2 * args.rounds} kills, {confirmed} confirmed moves, {len(problems)} problems")
        if args.stride:
            problems += measure_damage(folder, args.stride)
    print(*problems, sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
