"""Limits on the search for a maze with a given number of paths."""

EXERCISE_SIDE = 10  # rows, and columns
EXERCISE_PATHS = 100  # the most paths that may be asked for
EXERCISE_DRAFTS = 1_000  # mazes drawn before giving up
DRAFT_PATHS = 400  # a draft with more paths than this is thrown away
DRAFT_THINNINGS = 10  # tries at walling one draft down to the number asked for
