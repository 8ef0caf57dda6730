"""The rules: cards, positions, variants and their text forms. No window, file or clock."""
