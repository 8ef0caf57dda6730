"""The Linux archive: the program, and what puts it in the applications menu."""

import platform
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bundle import icons, notices
from freecell.version import __version__


def archive(program: Path, folder: Path) -> Path:
    name = f"freecell-{__version__}"
    file = folder / f"{name}-linux-{platform.machine()}.tar.gz"
    with TemporaryDirectory() as scratch, tarfile.open(file, "w:gz", compresslevel=6) as tar:
        contents = Path(scratch, name)
        shutil.copytree(program, contents, symlinks=True)
        shutil.copytree(Path(__file__).with_name("menu_files"), contents, dirs_exist_ok=True)
        shutil.copy(program.with_name(notices.file_name("linux")), contents / "notices.txt")
        icons.write(contents / "freecell.png")
        tar.add(contents, name, filter=_ownerless)
    return file


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
