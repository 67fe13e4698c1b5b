"""Addresses and invite links, as people type and paste them."""

import re
import unicodedata
from dataclasses import dataclass
from ipaddress import ip_address

from net.fair.log import FINGERPRINT_BYTES
from net.link.failures import Cause, JoinError
from net.text import clean

DEFAULT_PORT = 18880
MAX_PORT = 65535
TEXT_LIMIT = 400
SCHEME = "coldtrail"

_WRAPPING = " <>()\"'`“”‘’.,;!"
_NAME = re.compile(r"(?!-)[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
# The system would read 192.168.1 or 0x7f.1 as some other, complete address.
_NUMERIC = re.compile(r"(.*\.)?(\d+|0x[0-9a-f]*)")


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    fingerprint: str = ""
    """If set, no other host will do."""

    @property
    def endpoint(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{SCHEME}://{self.endpoint}/{self.fingerprint}" if self.fingerprint else self.endpoint


def parse(typed: str) -> Address:
    """Raises `JoinError`."""
    if len(typed.strip()) > TEXT_LIMIT:
        raise _bad(f"it is longer than {TEXT_LIMIT} characters")
    text = unicodedata.normalize("NFKC", clean(typed.strip(), TEXT_LIMIT))
    if link := re.search(rf"{SCHEME}://([^/]+/(?: ?-? ?[0-9a-f]){{20}}\b|\S*)", text, re.IGNORECASE):
        text = link[1].replace(" ", "")
    text = re.sub(r"^\w+://", "", text.strip(_WRAPPING))
    endpoint, _, pin = text.partition("/")
    host, port = _split(re.sub(r" ?([:.\[\]]) ?", r"\1", endpoint.strip()))
    return Address(_host(host), _port(port), _fingerprint(pin))


def _split(endpoint: str) -> tuple[str, str]:
    if parts := re.fullmatch(r"\[(.*)\]:?(.*)", endpoint) or re.fullmatch(r"(\S+) (\d+)", endpoint):
        return parts[1], parts[2]
    if endpoint.count(":") == 1:
        host, _, port = endpoint.partition(":")
        return host, port
    return endpoint, ""


def _host(text: str) -> str:
    if not text:
        raise _bad("it names no computer")
    if re.fullmatch(r"\d{1,3}(\.\d{1,3}){3}", text):
        text = ".".join(str(int(part)) for part in text.split("."))
    try:
        number = ip_address(text)
    except ValueError:
        return _name(text)
    if number.is_unspecified or number.is_multicast:
        raise _bad(f"{number} is not any one computer")
    return str(number)


def _name(text: str) -> str:
    try:
        name = text.removesuffix(".").encode("idna").decode().lower()
    except UnicodeError:
        name = ""
    if not _NAME.fullmatch(name) or _NUMERIC.fullmatch(name):
        raise _bad(f"“{text[:40]}” is neither an IP address nor a computer's name")
    return name


def _port(text: str) -> int:
    if not text:
        return DEFAULT_PORT
    if not (text.isdecimal() and 0 < int(text) <= MAX_PORT):
        raise _bad(f"the port must be a number from 1 to {MAX_PORT}")
    return int(text)


def _fingerprint(text: str) -> str:
    digits = re.sub(r"[-/ ]", "", text)
    if digits and not re.fullmatch(rf"[0-9a-fA-F]{{{2 * FINGERPRINT_BYTES}}}", digits):
        raise _bad("the fingerprint at the end of the link is cut short or mistyped")
    return bytes.fromhex(digits).hex("-", 2)


def _bad(why: str) -> JoinError:
    return JoinError(Cause.BAD_ADDRESS, why=why)
