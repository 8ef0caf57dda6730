"""The parts of `freecell.spec`."""
