"""Where the builds are made, and where they end up."""

from build_scripts.run import ROOT

BUILD = ROOT / "build"
DIST = ROOT / "dist"
RELEASE = DIST / "release"
