"""What an entry of the log can say."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from net.wire import Bytes32, Packed, Signature

PROTOCOL_VERSION = 1

HOST, GUEST = 0, 1
SeatNumber = Annotated[int, Meta(ge=HOST, le=GUEST)]
RoleChoice = Literal["hider", "hunter", "random"]
SealedValue = Annotated[tuple[int, ...], Meta(min_length=1)]


class Terms(Packed, frozen=True):
    game: str
    board: str
    host_role: RoleChoice


class Hello(Packed, frozen=True):
    version: int
    name: Annotated[str, Meta(max_length=64)]
    key: Bytes32
    seed_hash: Bytes32
    terms: Terms | None
    """The host's alone."""


class Shuffle(Packed, frozen=True):
    piles: tuple[tuple[Bytes32, ...], ...]
    """Each pile under this seat's lock, sorted."""
    shares: tuple[Bytes32, ...]
    """A seal on this seat's share of each toss."""


class Unlock(Packed, frozen=True):
    point: Bytes32


class Share(Packed, frozen=True):
    salt: Bytes32
    share: Bytes32


class Play(Packed, frozen=True):
    event: Any
    """One of the game's own events."""
    seal: Bytes32 | None
    salts: tuple[Bytes32, ...]
    """One for each seal that the event breaks."""


class Resign(Packed, frozen=True):
    """A note signed by the seat that resigns, which either seat may log."""

    seat: SeatNumber
    signature: Signature


class Open(Packed, frozen=True):
    seed: Bytes32
    values: tuple[SealedValue, ...]
    """What lies under the seat's unbroken seals, in the order they were laid."""


Body = Hello | Shuffle | Unlock | Share | Play | Resign | Open

KINDS: dict[str, type[Body]] = {
    "hello": Hello,
    "shuffle": Shuffle,
    "unlock": Unlock,
    "share": Share,
    "play": Play,
    "resign": Resign,
    "open": Open,
}
KIND_OF = {shape: kind for kind, shape in KINDS.items()}
