"""Where a game's players meet, kept in its save so that they can meet again."""

from typing import Annotated

from msgspec import Meta

from net.link.address import MAX_PORT
from net.wire import Packed


class Rendezvous(Packed, frozen=True):
    host: str
    """The address that the host listens on, or that the guest calls."""
    port: Annotated[int, Meta(ge=0, le=MAX_PORT)]
    password: str
    spectators: bool = False
    announce: bool = False
