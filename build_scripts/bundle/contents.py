"""What goes into the executable. It is unpacked at every start, so each file costs time."""

import re
import subprocess
from pathlib import Path

import font_source_sans_pro  # type: ignore[import-untyped]

from freecell.cli import COMMANDS

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind.

ROOT = Path(__file__).parents[2]
ENTRY = Path(__file__).with_name("entry.py")
COMMAND_MODULES = [f"freecell.cli.{name}" for name in COMMANDS]
FONTS = "SourceSansPro", "SourceSansProSemibold", "SourceSansProBold"

# What imports these does so optionally, or in a function that the game never calls.
UNUSED_MODULES = [
    *("hashlib", "ssl", "socket", "email", "http", "urllib.request", "xml"),
    *("bz2", "lzma", "gzip", "tarfile", "_decimal", "csv", "pdb", "pydoc", "doctest", "unittest"),
    *("asyncio", "multiprocessing", "readline", "tkinter", "pkgutil", "setuptools", "_uuid"),
    *("numpy", "OpenGL", "PIL", "typing_extensions"),
    *(f"pygame.{name}" for name in ("_debug", "_sdl2", "freetype", "sndarray", "surfarray")),
]

_UNUSED_FILES = re.compile(
    # Every Linux desktop has these, and its graphics drivers may need newer ones than ours.
    r"lib(stdc\+\+|gcc_s|z)\.so.*"
    # This imports much, in the worker too, only to let `inspect` find source files.
    r"|pyi_rth_inspect"
    # pygame's default font.
    r"|freesansbold\.ttf"
    # Windows 10 has these.
    r"|ucrtbase\.dll|api-ms-win-.*"
    # SDL for Windows loads these only for formats that the game does not use.
    r"|(lib(jpeg|ogg|opus|png|tiff|wavpack|webp|xmp).*|freetype|portmidi)\.dll",
    re.IGNORECASE,
)


def data_files() -> list[tuple[str | Path, str | Path]]:
    """Pairs of a file and its folder in the bundle."""
    assets = [
        (path, "freecell" / path.parent.relative_to(ROOT))
        for path in sorted((ROOT / "assets").rglob("*"))
        if path.is_file() and path.suffix not in (".po", ".pot")
    ]
    files = font_source_sans_pro.font_files_ttf
    return [*assets, *((files[name], "font_source_sans_pro/files") for name in FONTS)]


def needed(entries: list[Entry]) -> list[Entry]:
    # On Windows, pygame's hook puts a second copy of each of its DLLs at the top.
    spare = {Path(name).name for name, _source, _kind in entries if name.startswith("pygame\\SDL")}
    return [
        (name, source, kind)
        for name, source, kind in entries
        if name not in spare and not _UNUSED_FILES.fullmatch(Path(name).name)
    ]


def stripped(entry: Entry, folder: Path) -> Entry:
    """Without debugging symbols. Wheels have none, and stripping theirs again can break them."""
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION") or "site-packages" in Path(source).parts:
        return entry
    file = folder / Path(name).name
    subprocess.run(["strip", "-o", file, source], check=True)
    return name, str(file), kind
