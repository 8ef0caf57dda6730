import sys

import pytest

from tests.packaging.needs import need
from tests.support import ROOT


@pytest.fixture
def executable():
    file = ROOT / "dist" / "freecell"
    need(sys.platform == "linux" and file.is_file(), "Linux and `build_scripts/run.py build`")
    return file
