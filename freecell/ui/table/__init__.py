"""The table: where cards lie, how they look and move, and how the player handles them."""
