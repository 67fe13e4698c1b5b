"""TCP: the host's open port and the caller's connection to it. All else in this package sees channels."""

import asyncio
import os
import socket
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from net.link import limits, tls
from net.link.address import MAX_PORT, Address
from net.link.channel import Channel, ChannelClosedError
from net.link.failures import Cause, HostError, JoinError
from net.play import engine

LOOKUP_SECONDS = 5.0
# A name can have several addresses, and one that is dead must leave time for the next.
ROUTE_SECONDS = 2.5
PORTS_TRIED = 20
FIRST_FREE_PORT = 1024

Greeter = Callable[[Channel], Awaitable[None]]


class Door:
    """A listening port. Raises `HostError`."""

    def __init__(self, bind: str, port: int, key: Ed25519PrivateKey) -> None:
        try:
            self._context = tls.server_context(key)
        except OSError as error:
            raise HostError(
                f"Hosting needs a temporary file, and none can be written ({error.strerror})."
            ) from error
        try:
            self._listener = _listen(bind, port)
        except OSError as error:
            raise _cannot_listen(bind, port, error) from error
        self.port: int = self._listener.getsockname()[1]
        self._handshakes: dict[asyncio.Task[None], str] = {}
        self._accepting: list[asyncio.Task[None]] = []

    def open(self, greet: Greeter) -> None:
        """Hand each caller to `greet`, which has until the handshake's time is up."""
        self._accepting.append(engine.spawn(self._accept(greet)))

    async def close(self) -> None:
        tasks = [*self._accepting, *self._handshakes]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._listener.close()

    async def _accept(self, greet: Greeter) -> None:
        while True:
            with suppress(OSError):
                connection, peer = await engine.loop().sock_accept(self._listener)
                self._make_room()
                address = peer[0].removeprefix("::ffff:")
                task = engine.spawn(self._shake_hands(connection, address, greet))
                self._handshakes[task] = address
                task.add_done_callback(self._handshakes.pop)
            await asyncio.sleep(1 / limits.CONNECTIONS_A_SECOND)

    def _make_room(self) -> None:
        # Turning the newcomer away would let silent connections keep a returning player out.
        if len(self._handshakes) >= limits.HANDSHAKES:
            [(busiest, _)] = Counter(self._handshakes.values()).most_common(1)
            next(task for task, address in self._handshakes.items() if address == busiest).cancel()

    async def _shake_hands(self, connection: socket.socket, address: str, greet: Greeter) -> None:
        with suppress(OSError, ChannelClosedError):
            async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                _, channel = await engine.loop().connect_accepted_socket(
                    lambda: Channel(address), connection, ssl=self._context
                )
                with channel.closed_on_error():
                    await greet(channel)


def _listen(bind: str, port: int) -> socket.socket:
    both = bind in ("", "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in bind else socket.AF_INET
    listener = socket.create_server((bind, port), family=family, dualstack_ipv6=both)
    listener.setblocking(False)
    return listener


def _cannot_listen(bind: str, port: int, error: OSError) -> HostError:
    cause = os.strerror(error.errno or 0)
    first = max(port + 1, FIRST_FREE_PORT)
    for other in [*range(first, min(first + PORTS_TRIED, MAX_PORT + 1)), 0]:
        with suppress(OSError), _listen(bind, other) as listener:
            free = listener.getsockname()[1]
            return HostError(f"Port {port} cannot be used ({cause}). Port {free} is free.", free)
    return HostError(f"No table can be opened on {bind or 'this computer'} ({cause}).")


def bind_address(typed: str) -> str:
    """The IP address to listen on, or nothing for all of them. Raises `HostError`."""
    text = typed.strip().strip("[]")
    try:
        return text and str(ip_address("127.0.0.1" if text.lower() == "localhost" else text))
    except ValueError as error:
        raise HostError(f"{text!r} is not an IP address of this computer.") from error


async def dial(address: Address) -> tuple[Channel, bytes]:
    """An encrypted channel, and the key of whoever answered. Raises `JoinError`."""
    connection = await _connect(address)
    try:
        transport, channel = await engine.loop().create_connection(
            lambda: Channel(address.host), sock=connection, ssl=tls.client_context(), server_hostname=""
        )
    except OSError as error:
        raise JoinError(Cause.NOT_A_TABLE, address=address.endpoint) from error
    key = None if channel.closed.is_set() else tls.peer_key(transport.get_extra_info("ssl_object"))
    if key is None:
        channel.close()
        raise JoinError(Cause.NOT_A_TABLE, address=address.endpoint)
    return channel, key


async def _connect(address: Address) -> socket.socket:
    try:
        async with asyncio.timeout(LOOKUP_SECONDS):
            routes = await engine.loop().getaddrinfo(address.host, address.port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise JoinError(Cause.UNKNOWN_NAME, host=address.host) from error
    cause = Cause.NO_ANSWER
    for route in routes:
        try:
            async with asyncio.timeout(None if route is routes[-1] else ROUTE_SECONDS):
                return await _connect_to(route[0], route[4])
        except ConnectionRefusedError:
            cause = Cause.REFUSED
        except OSError:
            continue
    raise JoinError(cause, address=address.endpoint)


async def _connect_to(family: int, target: Any) -> socket.socket:
    connection = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        connection.setblocking(False)
        await engine.loop().sock_connect(connection, target)
    except BaseException:
        connection.close()
        raise
    return connection
