"""The parts of the spec."""

import ast
import struct
import sys
from io import BytesIO

import pygame
import pytest

from build_scripts.bundle import contents, icons, notices, windows_start
from freecell.cli import main
from freecell.ui.drawing.text import Weight
from tests.support import ROOT


def imported_modules():
    for file in (ROOT / "freecell").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Import(names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(module, names):
                    yield from (f"{module}.{alias.name}" for alias in names)
                case ast.Attribute(ast.Name("pygame"), name):
                    yield f"pygame.{name}"


def test_the_game_uses_no_module_that_the_build_leaves_out():
    left_out = tuple(f"{name}." for name in contents.UNUSED_MODULES)
    assert [name for name in imported_modules() if f"{name}.".startswith(left_out)] == []


def test_the_build_has_every_font_that_the_game_uses():
    assert set(contents.FONTS) == set(Weight)


def side_of(png):
    width, height = pygame.image.load(BytesIO(png)).get_size()
    assert width == height
    return width


def test_the_windows_icon_has_a_picture_of_each_size_that_it_lists(tmp_path):
    ico = icons.write(tmp_path / "icon.ico").read_bytes()
    (count,) = struct.unpack_from("<H", ico, 4)
    listed = list(struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * count]))
    sides = [side_of(ico[start : start + length]) for _side, length, start in listed]
    assert sides == [side or 256 for side, _length, _start in listed]
    assert {16, 32, 48, 256} <= set(sides)


def test_the_macos_icon_is_a_chain_of_pictures(tmp_path):
    icns = icons.write(tmp_path / "icon.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    sides, rest = {}, icns[8:]
    while rest:
        tag, length = struct.unpack_from(">4sI", rest)
        sides[tag], rest = side_of(rest[8:length]), rest[length:]
    assert (sides[b"ic07"], sides[b"ic10"]) == (128, 1024)


@pytest.fixture
def licences(tmp_path, monkeypatch):
    monkeypatch.delitem(notices._DISTRIBUTIONS, "pyinstaller")  # Only a build installs it.
    (tmp_path / "libffi").mkdir()
    (tmp_path / "libffi" / "LICENSE").write_text("The terms of libffi")
    return tmp_path


def test_the_notices_cover_what_is_bundled_and_no_more(licences):
    text = notices.assemble(["libpython3.11.so.1.0", "ffi-8.dll"], licences)
    for words in (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "SIL OPEN FONT LICENSE",
        "The terms of libffi",
    ):
        assert words in text
    assert "HarfBuzz" not in text


def test_a_release_refuses_a_library_that_has_no_notice(licences):
    with pytest.raises(SystemExit, match="libstrange"):
        notices.assemble(["libstrange.so.1"], licences)
    assert "libstrange" in notices.assemble(["libstrange.so.1"], None)


@pytest.fixture
def boxes(monkeypatch):
    """Starts as a program with no console does, and returns the message boxes that it showed."""

    def start(*arguments):
        monkeypatch.setattr(sys, "argv", ["FreeCell.exe", *arguments])
        monkeypatch.setattr(sys, "stderr", None)
        shown = []
        windows_start.without_console(main, shown.append)
        return shown

    return start


def test_without_a_console_success_shows_nothing(boxes):
    assert boxes("board", "--deal", "1") == []


def test_without_a_console_bad_input_is_shown_in_a_box(boxes):
    (box,) = boxes("play", "--variant", "quadruple")
    assert "quadruple" in box


def test_without_a_console_a_crash_is_shown_in_a_box_and_logged(boxes, monkeypatch, home):
    monkeypatch.setitem(sys.modules, "freecell.ui", None)
    (box,) = boxes()
    (log,) = home.glob("*.log")
    assert "could not start" in box
    assert str(log) in box
    assert "Traceback" not in box
