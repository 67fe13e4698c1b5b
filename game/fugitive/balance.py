"""How each head start goes against each level."""

from coldtrail.game.core import Role

ESCAPES = {
    ("easy", Role.HIDER): (4, 21, 42),
    ("easy", Role.HUNTER): (60, 81, 87),
    ("normal", Role.HIDER): (15, 47, 79),
    ("normal", Role.HUNTER): (15, 47, 79),
    ("hard", Role.HIDER): (31, 85, 93),
    ("hard", Role.HUNTER): (3, 19, 61),
    ("master", Role.HIDER): (58, 94, 99),
    ("master", Role.HUNTER): (0, 7, 31),
}
"""The Fugitive's wins in 100 at each head start, when this level, in this role, meets `normal`."""
