"""The Linux archive: the executable, and what puts it in the applications menu."""

import platform
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bundle import icons, notices
from freecell.version import __version__


def archive(executable: Path, folder: Path) -> Path:
    name = f"freecell-{__version__}"
    file = folder / f"{name}-linux-{platform.machine()}.tar.gz"
    with TemporaryDirectory() as scratch, tarfile.open(file, "w:gz") as tar:
        contents = Path(scratch, name)
        shutil.copytree(Path(__file__).with_name("menu_files"), contents)
        shutil.copy(executable, contents)
        shutil.copy(executable.with_name(notices.file_name("linux")), contents / "notices.txt")
        icons.write(contents / "freecell.png")
        tar.add(contents, name, filter=_ownerless)
    return file


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
