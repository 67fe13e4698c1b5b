"""What a save keeps of the table, beside its game. Each struct is a MessagePack array."""

from coldtrail.net.fair.bodies import Terms
from coldtrail.net.messages import Rotation, Said, Tally
from coldtrail.net.wire import Bytes32, MalformedError, Packed, unpack
from coldtrail.storage.saves import Save

VERSION = 2
_MOST_ITEMS = 100_000


class Visitor(Packed, frozen=True):
    number: int
    name: str
    key: Bytes32


class Hosted(Packed, frozen=True):
    """The host's part. Version 1 ends at `counted`, and its host has the first seat."""

    second: Visitor | None = None
    same_pair: bool = False
    """Those seated are the two who played the saved game."""
    proposal: Terms | None = None
    barred: tuple[Bytes32, ...] = ()
    tallies: tuple[Tally, ...] = ()
    """The host's first."""
    counted: bytes = b""
    """The id of the last game in them."""
    first: Visitor | None = None
    key: Bytes32 | None = None
    """The host's private key."""
    name: str = ""
    terms: Terms | None = None
    """What a new pair plays."""
    rotation: Rotation = "by_hand"
    pairings: tuple[tuple[int, int], ...] = ()
    """Who has played whom, by their numbers, oldest first."""
    chat: tuple[Said, ...] = ()
    held: tuple[bytes, ...] = ()
    """The ids of those lines that wait for the game's end."""
    kept: bool = False


class SavedTable(Packed, frozen=True, forbid_unknown_fields=False):
    """Later versions only add fields to its end."""

    version: int = VERSION
    delivered: bool = False
    """The peer holds the whole of the finished game."""
    walked_out: bool = False
    before: Bytes32 | None = None
    """The game that this one followed."""
    hosted: Hosted | None = None
    host_key: bytes = b""
    """Without it, the host has the game's first seat."""


def read_saved_table(stored: bytes) -> SavedTable:
    """A game can go on without one, as those saved by 1.0.0 do."""
    try:
        return unpack(stored, SavedTable, _MOST_ITEMS)
    except MalformedError:
        return SavedTable()


def is_put_by(save: Save) -> bool:
    """Whether it is a table that its host has kept for another day, with no game to carry on."""
    hosted = read_saved_table(save.saved_table).hosted
    return hosted is not None and hosted.kept and not hosted.same_pair
