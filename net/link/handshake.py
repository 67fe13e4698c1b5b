"""Both ends of the first words on a connection: version, fingerprint, the caller's key and the password."""

import asyncio
import secrets
import unicodedata
from dataclasses import dataclass

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from net.fair.bodies import PROTOCOL_VERSION
from net.fair.log import fingerprint, signed_by
from net.link import limits, sockets
from net.link.address import Address
from net.link.channel import Channel, ChannelClosedError
from net.link.failures import Cause, JoinError
from net.link.frames import Banner, Challenge, Frame, Knock, Purpose, Refusal, Welcome
from net.text import clean_name
from net.wire import digest, labelled

NONCE_BYTES = 32


def _claim(host_key: bytes, nonce: bytes) -> bytes:
    """What a caller signs. It names the host, so no other host can pass it on."""
    return labelled("knock", fingerprint(host_key), nonce)


def tidy_password(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.strip()).encode(errors="replace").decode()


def _password_proof(password: str, host_key: bytes, nonce: bytes) -> bytes:
    return digest("password", tidy_password(password), host_key, nonce)


async def challenge(channel: Channel, host_key: bytes, password: str) -> tuple[Knock, bool]:
    """The host's end: who is calling, and whether they know the password."""
    nonce = secrets.token_bytes(NONCE_BYTES)
    channel.send(Banner(PROTOCOL_VERSION), Challenge(nonce))
    knock = await channel.receive()
    if not (isinstance(knock, Knock) and signed_by(knock.key, knock.signature, _claim(host_key, nonce))):
        raise ChannelClosedError
    proof = _password_proof(password, host_key, nonce)
    return knock, not tidy_password(password) or secrets.compare_digest(knock.password, proof)


@dataclass(frozen=True, slots=True)
class Caller:
    key: Ed25519PrivateKey
    name: str
    address: Address
    password: str


@dataclass(frozen=True, slots=True)
class Call:
    """A connection to a host that has yet to hear who is calling."""

    caller: Caller
    channel: Channel
    host_key: bytes
    nonce: bytes

    async def knock(self, purpose: Purpose, games: tuple[bytes, ...] = ()) -> bytes | None:
        """Ask to come in, and learn which of `games` goes on, if any. Raises `JoinError`."""
        key, password = self.caller.key, self.caller.password
        signature = key.sign(_claim(self.host_key, self.nonce))
        proof = _password_proof(password, self.host_key, self.nonce)
        public_key = key.public_key().public_bytes_raw()
        self.channel.send(Knock(purpose, clean_name(self.caller.name), public_key, signature, proof, games))
        with self.channel.closed_on_error():
            answer = await self.hear()
            if not isinstance(answer, Welcome) or answer.game not in (None, *games):
                raise JoinError(Cause.CLOSED)
            return answer.game

    async def hear(self) -> Frame:
        """The host's next frame. Raises `JoinError` if it is a refusal, or there is none."""
        try:
            frame = await self.channel.receive()
        except ChannelClosedError as error:
            raise JoinError(Cause.CLOSED) from error
        if isinstance(frame, Refusal):
            raise JoinError(Cause(frame.reason))
        return frame


async def call(caller: Caller) -> Call:
    """Reach the right host, having told it nothing. Raises `JoinError`."""
    address = caller.address
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            channel, host_key = await sockets.dial(address)
            with channel.closed_on_error():
                channel.trust()
                nonce = await _read_challenge(channel)
                if address.fingerprint not in ("", found := fingerprint(host_key)):
                    raise JoinError(Cause.FINGERPRINT, found=found, pinned=address.fingerprint)
                return Call(caller, channel, host_key, nonce)
    except TimeoutError as error:
        raise JoinError(Cause.NO_ANSWER, address=address.endpoint) from error
    except ChannelClosedError as error:
        raise JoinError(Cause.NOT_A_TABLE, address=address.endpoint) from error


async def _read_challenge(channel: Channel) -> bytes:
    if isinstance(banner := await channel.receive(), Banner):
        if banner.version != PROTOCOL_VERSION:
            raise JoinError(Cause.VERSION, theirs=banner.version, ours=PROTOCOL_VERSION)
        if isinstance(frame := await channel.receive(), Challenge):
            return frame.nonce
    raise ChannelClosedError
