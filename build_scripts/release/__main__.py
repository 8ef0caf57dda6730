"""Makes one system's download, and puts it in dist/release/ with its notices and checksums."""

import hashlib
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from build_scripts.bundle import notices
from build_scripts.release import linux, macos, windows
from build_scripts.release.places import DIST, RELEASE

# What builds it, the system it builds for, the one it builds on, and the tools it needs.
SYSTEMS = {
    "linux": (linux.build, "linux", "linux", ["micromamba", "readelf"]),
    "windows": (windows.build, "win32", "linux", ["micromamba", "wine"]),
    "macos": (macos.build, "darwin", "darwin", ["micromamba"]),
}


def main() -> None:
    parser = ArgumentParser(prog="run.py release", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    system = parser.parse_args().system
    build, target, host, tools = SYSTEMS[system]
    if sys.platform != host:
        sys.exit(f"The {system} download is built on {host}, and this is {sys.platform}")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first")
    RELEASE.mkdir(parents=True, exist_ok=True)
    try:
        download = build()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
    shutil.copy(DIST / notices.file_name(target), RELEASE / f"{download.name}.notices.txt")
    write_checksum(download)
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")


def write_checksum(file: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    Path(f"{file}.sha256").write_text(f"{digest}  {file.name}\n")


if __name__ == "__main__":
    main()
