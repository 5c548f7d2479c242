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
WHOLE_SUBTREE_CALLS = 16  # a finished subtree with more calls is folded to its counts
GLANCE_STEPS = 2_000  # a search this short is run out rather than counted
WALK_STEPS = 20_000  # a gap that is quicker to trace through than to jump by counting
CHECKPOINT_STEPS = 20_000  # between the frames that are kept while tracing far
CHECKPOINT_BYTES = 16_000_000  # all the frames kept by one process
SKIPPED_CELLS = 5_000_000  # paths × open cells that may be listed and dropped to reach path k uncounted
SKIPPED_PATHS = 2_000  # … but this many on any maze
MARKED_FINDS = 200  # more finds than this are too dense to mark one by one
COUNTED_FINDS = 8  # finds marked past REPLAY_STEPS, where each costs a count

# Serving
PAGE_ITEMS = 10_000  # `limit` for steps or paths
PAGE_CELLS = 25_000_000  # `limit` × open cells for paths, which allows 1,000 on any maze
EXPORTED_CELLS = 500_000  # paths × cells in an answer that is exported from the page
MAX_SEED = 10**18
MAX_EDITS = 5_000  # waiting in one address
MAX_EDIT_CHARS = 200_000  # enough to paint every cell of the largest maze
MAX_REQUEST_BYTES = 4_000_000  # a request's body: the largest text, percent-encoded
CACHE_BYTES = 32_000_000  # answers kept by one server
LIGHT_CELLS = 64  # a textbook search of this many open cells is light work
TINY_CELLS = 20  # any search of this many open cells is light work
LIGHT_TEXT_CHARS = 20_000  # a pasted text this long is light work
LIGHT_JOBS = 100  # running or waiting; one more gets a 503
HEAVY_JOBS = 8
CONNECTIONS = 1_000
