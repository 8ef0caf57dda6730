"""Makes the Linux build small enough to travel uncompressed, which is what makes it start fast."""

import re
import subprocess
from pathlib import Path

from build_scripts.bundle.contents import Entry

# SDL_image and SDL_mixer will not load without these, and call them only for formats other than
# SVG and WAV. Each gives way to a tiny library that has the same names and no code.
_CODECS = re.compile(r"lib(FLAC|fluidsynth|jpeg|mpg123|ogg|opusfile|tiff|vorbis|wavpack|webp|xmp)")
# Only the codecs call these.
_CODEC_PARTS = re.compile(r"lib(opus-|sharpyuv|sndfile|vorbisenc)")


def slim(entries: list[Entry], folder: Path) -> tuple[list[Entry], list[Entry]]:
    """Returns what is really there, without debugging symbols, and the stand-ins."""
    folder.mkdir(exist_ok=True)
    kept, stand_ins = [], []
    for name, source, kind in entries:
        file = folder / name.replace("/", "-")
        if _CODEC_PARTS.match(Path(name).name):
            continue
        if kind == "BINARY" and _CODECS.match(Path(name).name):
            _write_stand_in(Path(source), file)
            stand_ins.append((name, str(file), kind))
        # The libraries in wheels are stripped already, and doing it again can break them.
        elif kind in ("BINARY", "EXTENSION") and not name.startswith("pygame"):
            subprocess.run(["strip", "-o", file, source], check=True)
            kept.append((name, str(file), kind))
        else:
            kept.append((name, source, kind))
    return kept, stand_ins


def _write_stand_in(library: Path, file: Path) -> None:
    listing = ["nm", "--dynamic", "--defined-only", "--format=posix", str(library)]
    versions: dict[str, list[str]] = {}
    for line in subprocess.check_output(listing, text=True).splitlines():
        symbol, kind, *_ = line.split()
        name, _at, version = symbol.partition("@@")
        # Not the versions' own names, nor outdated symbols, nor what the loader calls, like _init.
        if kind != "A" and "@" not in name and not name.startswith("_"):
            versions.setdefault(version, []).append(name)
    labels = "".join(f".globl {name}\n{name}:\n" for names in versions.values() for name in names)
    code, script = Path(f"{file}.o"), Path(f"{file}.versions")
    # Zeros in a section that cannot be run: a call would stop the program at once.
    assembly = f".data\n{labels}.zero 8\n"
    subprocess.run(["as", "--noexecstack", "-o", code], input=assembly, text=True, check=True)
    nodes = [f"{tag} {{ {'; '.join(names)}; }};" for tag, names in versions.items() if tag]
    script.write_text("\n".join(nodes) or "{ *; };")
    link = ["ld", "-shared", "-s", "-soname", library.name, f"--version-script={script}"]
    subprocess.run([*link, "-o", file, code], check=True)
