"""Limits on the memory that listing uses. They change its speed, never its answer."""

BLOCK_BYTES = 1 << 18  # lines are gathered until a block is this long
REGION_JUNCTIONS = 150  # in a larger region, endings are not worth remembering
ENDINGS_BYTES = 1 << 13  # the most that is remembered for one state
CACHE_BYTES = 1 << 25  # past this, every remembered ending is forgotten
STATE_BYTES = 500  # what a remembered state costs, apart from its endings
