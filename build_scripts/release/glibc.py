"""Finds the oldest glibc that a one-file executable can run on."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

from PyInstaller.archive.readers import CArchiveReader

Version = tuple[int, ...]


def newest_needed(executable: Path) -> tuple[Version, str]:
    """The newest version of a symbol in the executable or in a file within it, and that file."""
    return max(
        (version, name)
        for name, content in _files(executable)
        if content.startswith(b"\x7fELF")
        for version in _versions(content)
    )


def _files(executable: Path) -> Iterator[tuple[str, bytes]]:
    yield executable.name, executable.read_bytes()
    archive = CArchiveReader(executable)
    for name in archive.toc:
        yield name, archive.extract(name)


def _versions(binary: bytes) -> list[Version]:
    with NamedTemporaryFile() as file:
        file.write(binary)
        file.flush()
        listing = subprocess.check_output(["readelf", "--version-info", file.name], text=True)
    listing = listing.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
    return [tuple(map(int, found.split("."))) for found in re.findall(r"GLIBC_([\d.]+)", listing)]
