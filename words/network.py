"""Why a table cannot be opened or reached, and how its ways in stand."""

from coldtrail.net.invite.failures import Cause, Detail, HostError, JoinError, Obstacle
from coldtrail.net.invite.interfaces import OwnAddress, Reach
from coldtrail.net.invite.invitation import Invitation, Router
from coldtrail.runtime.files import DamagedFileError, Unwritten
from coldtrail.words.files import file_trouble, key_trouble
from coldtrail.words.language import in_turn, mark, tr
from coldtrail.words.system import with_reason

_NOT_JOINED: dict[Cause | Detail | None, str] = {
    Cause.UNKNOWN_NAME: mark("No computer called {host} was found."),
    Cause.REFUSED: mark("{address} refused the connection."),
    Cause.NO_ANSWER: mark("{address} did not answer."),
    Cause.NOT_A_TABLE: mark("Something answered at {address}, but it is not Cold Trail."),
    Cause.VERSION: mark("The host speaks protocol {theirs}, and you speak protocol {ours}."),
    Cause.FINGERPRINT: mark("The host's fingerprint is {found}, but you expected {pinned}."),
    Cause.PASSWORD: mark("This table has a password, and yours is missing or wrong."),
    Cause.TRIES: mark("There have been too many wrong passwords."),
    Cause.TAKEN: mark("The seat at this table is taken."),
    Cause.DECLINED: mark("The host declined your request."),
    Cause.NO_SPECTATORS: mark("This table does not allow spectators."),
    Cause.FULL: mark("This table has no room for anyone else."),
    Cause.OTHER_GAME: mark("The host has opened a different table."),
    Cause.CLOSED: mark("The connection closed before the game began."),
    Cause.BAD_GAME: mark("The host's game cannot be used: it fails this copy's checks."),
    Cause.NO_HOST: mark("Nobody is hosting under that code."),
    Cause.REMOVED: mark("The host has removed you from this table."),
    Cause.ENDED: mark("That game is over on the host's computer."),
    Cause.SEAT_KEPT: mark("The seat is kept for a player who is away."),
    Cause.OWN_SAVE: mark("Your own save cannot be used. {why}"),
    Cause.OWN_KEY: mark("The host does not know you. {why}"),
    Cause.SAVE_IN_USE: mark("That game is already open in another window."),
    Detail.TOO_LONG: mark("That is not an address: it is longer than {limit} characters."),
    Detail.TWO_TABLES: mark("That is not an address: it holds two different ones, {first} and {second}."),
    Detail.MIXED_LINK: mark(
        "That is not an address: the link's code and its fingerprint are of different hosts."
    ),
    Detail.NO_COMPUTER: mark("That is not an address: it names no computer."),
    Detail.NOT_ONE_COMPUTER: mark("That is not an address: {host} is not any one computer."),
    Detail.BAD_NAME: mark("That is not an address: “{host}” is neither an IP address nor a computer's name."),
    Detail.BAD_PORT: mark("That is not an address: the port must be a number from 1 to {limit}."),
    Detail.BAD_FINGERPRINT: mark(
        "That is not an address: the fingerprint at the end of the link is cut short or mistyped."
    ),
    Detail.WRONG_LENGTH: mark("That code is mistyped: it has {found} characters, and a code has {length}."),
    Detail.WRONG_CHARACTER: mark("That code is mistyped: one of its characters is wrong."),
    Detail.NO_RELAY_SET: mark("No relay can be reached: none is set."),
    Detail.NO_WAY_TO_MEET: mark("There is nowhere to meet: no relay is set, and the local network is off."),
    Detail.NOT_NOW: mark("{name} cannot play now."),
    Detail.RELAY_MISTYPED: mark("No relay can be reached: {relay} is not an address."),
    Detail.RELAY_UNKNOWN: mark("No relay can be reached: {relay} was not found."),
    Detail.RELAY_REFUSED: mark("No relay can be reached: {relay} refused the connection."),
    Detail.RELAY_SILENT: mark("No relay can be reached: {relay} did not answer."),
    Detail.RELAY_HANGS_UP: mark("No relay can be reached: {relay} keeps hanging up."),
    Detail.NOT_A_RELAY: mark("No relay can be reached: {relay} is not a transit relay."),
    Detail.UNKNOWN_GAME: mark("The host's game cannot be used: this copy does not have it."),
}
_TO_TRY: dict[Cause | Detail | None, str] = {
    Cause.BAD_ADDRESS: mark("Paste the host's code or link, or type an address such as 192.168.1.20:18880."),
    Cause.UNKNOWN_NAME: mark("Check the spelling, or ask the host for an IP address."),
    Cause.REFUSED: mark("Check the port, and that the host's table is open."),
    Cause.NO_ANSWER: mark(
        "Check the address and the host's firewall. If you are on different networks, ask them to host for "
        "Anywhere and send you the code."
    ),
    Cause.NOT_A_TABLE: mark("Check the address and the port with the host."),
    Cause.VERSION: mark("Your Cold Trail is the older one. Update it, and try again."),
    Detail.OLDER_HOST: mark("Their Cold Trail is the older one. Ask the host to update it."),
    Cause.FINGERPRINT: mark("Somebody else may be answering. Ask the host for a new invite link."),
    Cause.PASSWORD: mark("Ask the host for it. Capital letters count."),
    Cause.TRIES: mark("Wait a minute, then try again."),
    Cause.TAKEN: mark("Watch the game, or ask the host for a new table."),
    Cause.DECLINED: mark("Tell them which name you play under, and ask again."),
    Cause.NO_SPECTATORS: mark("Ask the host for the record afterwards."),
    Cause.FULL: mark("Try again in a little while."),
    Cause.OTHER_GAME: mark("Ask them to choose Continue on their title screen."),
    Cause.CLOSED: mark("Check that the host's table is still open, and try again."),
    Cause.BAD_GAME: mark("Check that you both have the same version of Cold Trail."),
    Cause.BAD_CODE: mark("Compare it with the host's, group by group, or paste it."),
    Cause.NO_RELAY: mark(
        "Check your internet connection and the relays in Settings, under Advanced. "
        "On one network, join by address."
    ),
    Cause.NO_HOST: mark(
        "Ask the host if their table is open and has reached the relay, and if they have version 3 or later."
    ),
    Cause.REMOVED: mark("Ask them to open a new one."),
    Cause.ENDED: mark("Let it go, and ask them for a new one."),
    Cause.SEAT_KEPT: mark(
        "If that is you, use the computer that has the game's save. If not, watch the game."
    ),
    Cause.OWN_SAVE: mark("Put back a copy of it, or ask the host to end the game."),
    Cause.OWN_KEY: mark("If the seat is yours, try Continue: a save has its own copy of your key."),
    Cause.SAVE_IN_USE: mark("Play it there, or close that window."),
    Detail.NO_WAY_TO_MEET: mark("Turn on either of them in Settings."),
    Detail.NOT_NOW: mark("Try again later."),
    Detail.LOCAL_NETWORK_DENIED: mark(
        "In System Settings, under Privacy & Security, then Local Network, allow Cold Trail or the terminal"
        " that runs it. Then check the address."
    ),
}
_NOT_HOSTED = {
    Obstacle.BAD_PORT: mark("The port must be a number from 1 to {limit}."),
    Obstacle.BAD_ADDRESS: mark("{address} is not an IP address of this computer."),
    Obstacle.PORT_IN_USE: mark("Port {port} is already in use."),
    Obstacle.PORT_FORBIDDEN: mark("The system does not allow port {port} to be used."),
    Obstacle.NO_TEMPORARY_FILE: mark("Hosting needs a temporary file, and none can be written ({reason})."),
    Obstacle.SYSTEM: mark("No table can be opened on port {port} ({reason})."),
}
_ROUTER = {
    Router.ASKING: mark("Asking your router to open the port…"),
    Router.NOT_ASKED: mark("The router was not asked to open the port: COLDTRAIL_LAN is 0."),
    Router.NOT_FOUND: mark(
        "No router answered. Turn on UPnP in its settings, or use a code, which needs no port."
    ),
    Router.NO_ADDRESS: mark(
        "Your router has no public address, so opening its port would not help. Use a code."
    ),
    Router.NOT_PUBLIC: mark(
        "Your router's own address, {host}, is not public, so opening its port would not help. A code works"
        " all the same."
    ),
    Router.ONLY_FOR_EVER: mark(
        "Your router would only open the port for ever. Use a code, or forward TCP port {port} by hand."
    ),
    Router.REFUSED: mark(
        "Your router would not open the port. Use a code, or forward TCP port {port} by hand."
    ),
    Router.OPENED: mark("Your router has opened {host}:{port}."),
}
_REACH = {
    Reach.LAN: mark("Local network"),
    Reach.VPN: mark("VPN"),
    Reach.ROUTER: mark("Your router"),
    Reach.INTERNET: mark("Internet"),
    Reach.VIRTUAL: mark("Virtual machines"),
    Reach.CABLE: mark("No router"),
    Reach.LOOPBACK: mark("This computer only"),
}


def why_not_joined(error: JoinError) -> str:
    facts = dict(error.facts)
    if isinstance(own_file := facts.get("why"), DamagedFileError | Unwritten):
        facts["why"] = key_trouble(own_file) if error.cause is Cause.OWN_KEY else file_trouble(own_file)
    return tr(_NOT_JOINED.get(error.detail) or _NOT_JOINED[error.cause], **facts)


def what_to_try(error: JoinError) -> str:
    return tr(_TO_TRY.get(error.detail) or _TO_TRY[error.cause])


def join_failure(error: JoinError) -> str:
    return in_turn([why_not_joined(error), what_to_try(error)])


def host_failure(error: HostError) -> str:
    why = tr(_NOT_HOSTED[error.obstacle], **with_reason(error.facts))
    return in_turn([why, tr("Port {port} is free.", port=error.free_port)]) if error.free_port else why


def invitation_news(invitation: Invitation) -> list[str]:
    """What a host should be told of the relay and the router."""
    news = []
    if failure := invitation.relay_failure:
        news.append(in_turn([why_not_joined(failure), tr("The table still serves its own network.")]))
    if opening := invitation.opening:
        news.append(tr(_ROUTER[opening.router], host=opening.host, port=opening.port))
    return news


def address_label(address: OwnAddress) -> str:
    reach = tr(_REACH[address.reach])
    return tr("{network}, IPv6", network=reach) if address.ipv6 else reach
