"""Limits on the search for a maze with a given number of paths."""

EXERCISE_SIDE = 10  # rows, and columns
EXERCISE_PATHS = 200  # the most paths that may be asked for
EXERCISE_TRIES = 2_000  # mazes tried before giving up
