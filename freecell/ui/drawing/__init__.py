"""Pixels: the canvas, text, shapes and colours. Nothing here knows the game."""
