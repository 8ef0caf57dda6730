"""FreeCell and its family."""
