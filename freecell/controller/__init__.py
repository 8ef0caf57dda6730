"""Games in play: moves, the timer, saving and coaching. It knows no window."""
