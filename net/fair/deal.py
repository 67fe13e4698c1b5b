"""Shuffling with no dealer. A card is a point of P-256, and multiplying by a secret is a commutative lock."""

from collections.abc import Iterable
from itertools import count

from cryptography.hazmat.primitives.asymmetric import ec

from net.wire import digest

CURVE = ec.SECP256R1()


def _point(x: bytes) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, b"\x02" + x)


def on_curve(x: bytes) -> bool:
    try:
        _point(x)
    except ValueError:
        return False
    return True


def card_point(game_id: bytes, pile: str, card: int) -> bytes:
    return next(filter(on_curve, (digest("card", game_id, pile, card, counter) for counter in count())))


class Lock:
    def __init__(self, secret: bytes) -> None:
        scalar = int.from_bytes(secret) % (CURVE.group_order - 1) + 1
        self._forward = ec.derive_private_key(scalar, CURVE)
        self._back = ec.derive_private_key(pow(scalar, -1, CURVE.group_order), CURVE)

    def shuffle(self, points: Iterable[bytes]) -> tuple[bytes, ...]:
        """Lock every point. Sorting the results is the shuffle."""
        return tuple(sorted(self._forward.exchange(ec.ECDH(), _point(x)) for x in points))

    def unlock(self, x: bytes) -> bytes:
        return self._back.exchange(ec.ECDH(), _point(x))
