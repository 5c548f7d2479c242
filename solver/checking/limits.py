"""The limits on the bug lab and the checker."""

LISTED_FAULTS = 100  # paths kept in each list of a report; the rest are only counted
REPLAY_MOVES = 5_000_000  # the moves of all the paths that one replay may find
MATRIX_MOVES = 5_000_000  # the moves listed to find the paths that solution matrices stand for
SURE_DEPTH = 900  # how deep any language lets a recursion go before it overflows
CORNER_CELLS = 9  # the largest maze tried, from corner to corner, to expose a bug
ANY_ENDS_CELLS = 6  # … and with the start and the goal anywhere

# Running a learner's program, which only the command line does
RUN_SECONDS = 5  # on one maze
RUN_MEMORY_BYTES = 1_000_000_000  # of all its processes together
POLL_SECONDS = 0.02  # between looks at a running program
MAX_RUNAWAYS = 2  # runs stopped at a limit, after which no more mazes are tried
SHRINK_RUNS = 40  # runs spent on making a failing maze smaller
SHOWN_LINES = 10  # of any one list or output, in the terminal
LINE_CHARS = 200  # of a line that a program printed
