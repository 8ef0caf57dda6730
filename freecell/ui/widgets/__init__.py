"""The few widgets that the game needs. They size themselves to their text, in any language."""
