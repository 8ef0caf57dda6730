"""Measures the real window under Xvfb, on Triple: `python -m tests.benchmarks.frames`."""

import argparse
import os

from tests.benchmarks.frames.footprint import idle, memory
from tests.benchmarks.frames.frame_times import animations, drag, resize
from tests.benchmarks.frames.latency import latency
from tests.benchmarks.frames.table import SCREENS

PARTS = {part.__name__: part for part in (drag, animations, resize, latency, idle, memory)}
AT_1080P_ONLY = idle, memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=SCREENS)
    args = parser.parse_args()
    for name in args.parts:
        for screen in args.screens:
            if screen == "1080p" or PARTS[name] not in AT_1080P_ONLY:
                print(f"{name} at {screen} (load {os.getloadavg()[0]:.1f})", flush=True)
                for what, figures in PARTS[name](screen):
                    print(f"  {what:<32}{figures}", flush=True)


if __name__ == "__main__":
    main()
