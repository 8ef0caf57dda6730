"""The rules: cards, positions, variants and games. No text, window, file or clock."""
