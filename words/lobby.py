"""What a network table has to tell: its own lines in the chat, and the invitation to it."""

from dataclasses import replace

from coldtrail.sessions.online_status import ChatLine, News, OnlineStatus
from coldtrail.words.games import wording
from coldtrail.words.language import mark, tr
from coldtrail.words.players import player_name

TABLE_VOICE = "Cold Trail"
_NEWS = {
    News.BACK: mark("{name} is back."),
    News.LOST: mark("{name} has lost the connection."),
    News.LEFT: mark("{name} has left."),
    News.CLAIMED: mark("{name} claimed the game while you were away."),
    News.OUTDATED: mark(
        "Someone at {name} was turned away: their version of Cold Trail is too old for this table."
    ),
    News.TOO_FAST: mark("Not sent: wait a moment between messages."),
}


def worded(line: ChatLine) -> ChatLine:
    return (
        replace(line, name=TABLE_VOICE, text=tr(_NEWS[line.news], name=player_name(line.name)))
        if line.news
        else line
    )


def invitation_message(online: OnlineStatus) -> str:
    """A whole message, to paste to a friend. The table must have a lobby."""
    assert online.lobby
    game = wording(online.lobby.terms.game).title()
    lines = [
        tr(
            "{name} invites you to play {game} in Cold Trail.",
            name=player_name(online.lobby.host.signs_as),
            game=game,
        )
    ]
    if online.code:
        lines.append(tr("Invite code: {code}", code=online.code))
    # Somebody who came by a bare code has no link to pass on.
    if online.invite != online.code:
        lines.append(tr("Invite link: {link}", link=online.invite))
    return "\n".join(lines)
