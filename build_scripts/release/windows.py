"""The Windows download, built on Linux under Wine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.release import conda
from build_scripts.release.places import BUILD, DIST, RELEASE
from build_scripts.run import PYINSTALLER, ROOT, requirements

# PyInstaller needs these on Windows only, and pip judges that by the system it runs on.
_WINDOWS_ONLY = "pefile", "pywin32-ctypes"


def build() -> Path:
    prefix = conda.python("win-64")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:", "--upgrade"]
    target = ["--platform=win_amd64", f"--python-version={conda.PYTHON_VERSION}"]
    target += [f"--target={prefix / 'Lib' / 'site-packages'}"]
    subprocess.run([*pip, *target, *requirements("build"), *_WINDOWS_ONLY], check=True)
    search_path = f"{_windows_path(prefix)};{_windows_path(prefix / 'Library' / 'bin')}"
    options = [f"--workpath={_windows_path(BUILD / 'windows')}", "--clean"]
    options += ["--", f"--licences={_windows_path(conda.licences())}"]
    with fresh_wine() as variables:
        python = str(prefix / "python.exe")
        _wine([python, "-m", *PYINSTALLER, *options], variables | {"WINEPATH": search_path})
    return Path(shutil.copy(DIST / "FreeCell.exe", RELEASE))


@contextmanager
def fresh_wine() -> Iterator[dict[str, str]]:
    """The variables for a Windows 10 of its own, which downloads nothing and is gone afterwards."""
    with TemporaryDirectory() as folder:
        variables = {
            "WINEPREFIX": folder,
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
        }
        _wine(["winecfg", "-v", "win10"], variables)
        try:
            yield variables
        finally:
            subprocess.run(["wineserver", "--wait"], env=os.environ | variables)


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _wine(command: list[str], variables: dict[str, str]) -> None:
    environment = os.environ | variables | {"DISPLAY": ""}
    # Through pipes, because Python under Wine fails to start if its output is a file.
    done = subprocess.run(
        ["wine", *command], cwd=ROOT, env=environment, input=b"", capture_output=True
    )
    sys.stderr.write((done.stdout + done.stderr).decode(errors="replace"))
    done.check_returncode()
