"""A host's open port, from the lobby to the last rematch: who is let in, and where they are sent."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from net.fair.log import fingerprint
from net.link import limits, sockets
from net.link.channel import Channel
from net.link.discovery import Announcer, Listing
from net.link.frames import Bye, Knock, Reason, Refusal
from net.link.gallery import Gallery
from net.link.handshake import challenge
from net.link.rendezvous import Rendezvous
from net.text import clean_name


class Venue:
    """Takes its port at once, or raises `HostError`. Its methods run on the engine's thread."""

    def __init__(self, rendezvous: Rendezvous, key: Ed25519PrivateKey) -> None:
        self._door = sockets.Door(rendezvous.host, rendezvous.port, key)
        self._key = key.public_key().public_bytes_raw()
        self.rendezvous = replace(rendezvous, port=self._door.port)
        self.fingerprint = fingerprint(self._key)
        self.gallery = Gallery()
        self.on_return: Callable[[Channel, Knock], bool] = lambda channel, knock: False
        """Gives a caller their seat back, if it is theirs."""
        self.on_guest: Callable[[Channel, Knock], None] | None = None
        """Set while the seat is free."""
        self._announcer = Announcer(rendezvous.host, self._door.port)
        self._wrong_passwords: deque[tuple[float, str]] = deque()

    def open(self) -> None:
        self._door.open(self._greet)

    def announce(self, name: str, game: str, seat_free: bool) -> None:
        table = self.rendezvous
        if table.announce:
            listing = Listing(name, game, self.fingerprint, seat_free, table.spectators, bool(table.password))
            self._announcer.show(listing if seat_free or table.spectators else None)

    async def stop_listening(self) -> None:
        await self._door.close()

    async def see_off(self, bye: Bye) -> None:
        await asyncio.gather(self.gallery.close(bye), self._announcer.close())

    async def _greet(self, channel: Channel) -> None:
        knock, knows_password = await challenge(channel, self._key, self.rendezvous.password)
        if knock.purpose != "watch" and self.on_return(channel, knock):
            return
        if reason := self._objection(channel.address, knock, knows_password):
            channel.part(Refusal(reason))
            await channel.closed.wait()
        elif knock.purpose == "watch":
            self.gallery.admit(channel, clean_name(knock.name))
        elif self.on_guest:
            self.on_guest(channel, knock)

    def _objection(self, address: str, knock: Knock, knows_password: bool) -> Reason | None:
        if knock.purpose == "return":
            return "other_game"
        if self._tried_too_often(address):
            return "tries"
        if not knows_password:
            self._wrong_passwords.append((monotonic(), address))
            return "password"
        if knock.purpose == "watch":
            return None if self.rendezvous.spectators else "no_spectators"
        return None if self.on_guest else "taken"

    def _tried_too_often(self, address: str) -> bool:
        tries = self._wrong_passwords
        while tries and tries[0][0] < monotonic() - limits.PASSWORD_SECONDS:
            tries.popleft()
        own = sum(caller == address for _, caller in tries)
        return own >= limits.PASSWORD_TRIES or len(tries) >= limits.PASSWORD_TRIES_IN_ALL
