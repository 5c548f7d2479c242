"""Every limit on size and work. Work is counted in steps or states, so one address has one answer."""

# Input
MAX_SIDE = 150  # rows, and columns
MAX_TEXT_BYTES = 1_000_000  # a pasted or loaded maze, or a program's output
MAX_NESTING = 16  # brackets within brackets in a pasted literal
MAX_DIGITS = 11_000  # a step or path number; no search of the largest maze counts that high
PLAIN_LINK_CHARS = 200  # a longer maze is packed in the links we write

# Tracing
REPLAY_STEPS = 1_000_000  # how far a search that cannot be counted is replayed
CRASH_DEPTH = 1_000  # where a search that never marks overflows its stack
WHOLE_SUBTREE_CALLS = 12  # a finished subtree with more calls is folded to its counts
