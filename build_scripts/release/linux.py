"""The Linux download: an executable for old and new systems, and a way into the menu."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bundle import icons, notices
from build_scripts.release import conda, glibc
from build_scripts.release.places import BUILD, DIST, RELEASE
from build_scripts.run import PYINSTALLER, ROOT, requirements
from freecell.version import __version__

NEWEST_GLIBC = 2, 28


def build() -> Path:
    # An executable needs the glibc that its Python was built for, and conda-forge's is old.
    prefix = conda.python("linux-64")
    python = prefix / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements("build")], check=True)
    options = [f"--workpath={BUILD / 'linux'}", "--clean", "--", f"--licences={conda.licences()}"]
    environment = os.environ | {"LD_LIBRARY_PATH": str(prefix / "lib")}
    subprocess.run([python, "-m", *PYINSTALLER, *options], cwd=ROOT, env=environment, check=True)
    version, file = glibc.newest_needed(DIST / "freecell")
    need = f"{file} needs glibc {'.'.join(map(str, version))}"
    if version > NEWEST_GLIBC:
        sys.exit(f"{need}, which is too new")
    print(f"{need}, and nothing needs a newer one")
    return archive(RELEASE)


def archive(folder: Path) -> Path:
    """Packs the executable that is in dist/."""
    name = f"freecell-{__version__}"
    file = folder / f"{name}-linux-{platform.machine()}.tar.gz"
    with TemporaryDirectory() as scratch, tarfile.open(file, "w:gz") as tar:
        contents = Path(scratch, name)
        shutil.copytree(Path(__file__).with_name("menu"), contents)
        shutil.copy(DIST / "freecell", contents)
        shutil.copy(DIST / notices.file_name("linux"), contents / "notices.txt")
        icons.write(contents / "freecell.png")
        tar.add(contents, name, filter=_ownerless)
    return file


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
