"""The Windows download, built on Linux under Wine."""

import shutil
import sys
from pathlib import Path

from build_scripts import wine
from build_scripts.release import conda
from build_scripts.release.places import BUILD, DIST, RELEASE
from build_scripts.run import PYINSTALLER


def build() -> Path:
    options = [f"--workpath={wine.windows_path(BUILD / 'windows')}", "--clean"]
    options += ["--", f"--licences={wine.windows_path(conda.licences())}"]
    if wine.run_module(wine.install_python("build"), *PYINSTALLER, *options):
        sys.exit("PyInstaller failed under Wine")
    return Path(shutil.copy(DIST / "FreeCell.exe", RELEASE))
