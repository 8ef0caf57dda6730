"""What is kept of each game, and the figures that follow from many. It is all immutable."""
