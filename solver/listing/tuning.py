"""The sizes of the blocks and caches that listing uses. They change its speed, never its answer."""

BLOCK_BYTES = 1 << 16  # lines are gathered until a block is this long
REGION_JUNCTIONS = 150  # in a larger region, endings are not worth remembering
ENDINGS_BYTES = 1 << 12  # the most that is remembered for one state
CACHE_BYTES = 1 << 26  # past this, every state is forgotten
STATE_BYTES = 400  # about what a remembered state costs, apart from its endings
SHORTCUT_SPACING = 32  # shortcuts begin and end at cells whose number is a multiple of this
