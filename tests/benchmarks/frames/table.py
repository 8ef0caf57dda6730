"""A game of Triple that fills a screen, and ways to watch its processes."""

import time
from contextlib import closing, contextmanager, suppress

import psutil

from tests.benchmarks.frames.hands import Hands
from tests.window.desktop import Desktop, family
from tests.window.playing import deal
from tests.window.saves import choose_settings
from tests.window.waiting import until

SCREENS = {"1080p": (1920, 1080), "4K": (3840, 2160)}


@contextmanager
def open_table(screen, settings=(), **options):
    with Desktop(SCREENS[screen]) as desktop:
        choose_settings(desktop, maximised=True, tip_shown=True, **dict(settings))
        window = deal(desktop, **options)
        with closing(Hands(window)) as hands:
            await_rest(window.process)
            yield window, hands
        assert (window.close(), window.stderr) == (0, "")


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def await_rest(process):
    """Until animations and searches are over."""

    def rests():
        members = family(process)
        with suppress(psutil.NoSuchProcess):
            before = cpu_seconds(members)
            time.sleep(0.5)
            idle = all(member.status() != psutil.STATUS_RUNNING for member in members)
            return idle and cpu_seconds(members) - before < 0.015
        return False

    until(rests, "rest")
