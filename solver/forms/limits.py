"""Limits of the reader, beside those on bytes, sides and nesting."""

MAX_LINES = 50_000  # twice what the largest maze takes at one cell a line
MAX_BRACKETS = 50_000  # pairs of brackets; the largest maze with a pair round each cell has 22,651
MAX_SYMBOLS = 64  # a grid with more different cells is a table of something else
