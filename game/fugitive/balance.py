"""How each head start goes against each level."""

from coldtrail.game.core import Role

ESCAPES = {
    ("easy", Role.HIDER): (9, 30, 71),
    ("easy", Role.HUNTER): (66, 88, 89),
    ("normal", Role.HIDER): (18, 52, 73),
    ("normal", Role.HUNTER): (18, 52, 73),
    ("hard", Role.HIDER): (21, 68, 72),
    ("hard", Role.HUNTER): (6, 38, 59),
    ("master", Role.HIDER): (59, 94, 95),
    ("master", Role.HUNTER): (1, 14, 22),
}
"""The Fugitive's wins in 100 at each head start, when this level, in this role, meets `normal`."""
