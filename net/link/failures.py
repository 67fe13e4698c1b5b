"""Why a table could not be opened or reached, and what to do about it."""

from enum import StrEnum


class HostError(Exception):
    def __init__(self, message: str, free_port: int | None = None) -> None:
        super().__init__(message)
        self.free_port = free_port


class Cause(StrEnum):
    BAD_ADDRESS = "bad_address"
    UNKNOWN_NAME = "unknown_name"
    REFUSED = "refused"
    NO_ANSWER = "no_answer"
    NOT_A_TABLE = "not_a_table"
    VERSION = "version"
    FINGERPRINT = "fingerprint"
    PASSWORD = "password"
    TRIES = "tries"
    TAKEN = "taken"
    DECLINED = "declined"
    NO_SPECTATORS = "no_spectators"
    FULL = "full"
    OTHER_GAME = "other_game"
    CLOSED = "closed"
    BAD_GAME = "bad_game"


_WORDS = {
    Cause.BAD_ADDRESS: (
        "That is not an address: {why}.",
        "Paste the host's invite link, or type an address such as 192.168.1.20:18880.",
    ),
    Cause.UNKNOWN_NAME: (
        "No computer called {host} was found.",
        "Check the spelling, or ask the host for an IP address.",
    ),
    Cause.REFUSED: (
        "{address} refused the connection.",
        "Check the port, and that the host's table is open.",
    ),
    Cause.NO_ANSWER: (
        "{address} did not answer.",
        "Check the address and the host's firewall. Beyond one network, the host must forward the port, "
        "or you both need a VPN.",
    ),
    Cause.NOT_A_TABLE: (
        "Something answered at {address}, but it is not Cold Trail.",
        "Check the address and the port with the host.",
    ),
    Cause.VERSION: (
        "The host speaks protocol {theirs}, and you speak protocol {ours}.",
        "Whoever has the lower number should update Cold Trail.",
    ),
    Cause.FINGERPRINT: (
        "The host's fingerprint is {found}, but you expected {pinned}.",
        "Somebody else may be answering. Ask the host for a new invite link.",
    ),
    Cause.PASSWORD: (
        "This table has a password, and yours is missing or wrong.",
        "Ask the host for it. Capital letters count.",
    ),
    Cause.TRIES: ("There have been too many wrong passwords.", "Wait a minute, then try again."),
    Cause.TAKEN: ("The seat at this table is taken.", "Watch the game, or ask the host for a new table."),
    Cause.DECLINED: (
        "The host declined your request.",
        "Tell them which name you play under, and ask again.",
    ),
    Cause.NO_SPECTATORS: ("This table does not allow spectators.", "Ask the host for the record afterwards."),
    Cause.FULL: ("This table has no room for anyone else.", "Try again in a little while."),
    Cause.OTHER_GAME: (
        "The host has opened a different table.",
        "Ask them to choose Continue on their title screen.",
    ),
    Cause.CLOSED: (
        "The connection closed before the game began.",
        "Check that the host's table is still open, and try again.",
    ),
    Cause.BAD_GAME: (
        "The host's game cannot be used: {why}.",
        "Check that you both have the same version of Cold Trail.",
    ),
}


class JoinError(Exception):
    def __init__(self, cause: Cause, **details: object) -> None:
        message, self.advice = _WORDS[cause]
        self.cause = cause
        self.message = message.format(**details)
        super().__init__(f"{self.message} {self.advice}")
