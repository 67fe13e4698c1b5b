"""What a host hands to a friend: the code, the link and the addresses."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.net.invite.invitation import Invitation, Relay
from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.kit.text import escape, text_width
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Style
from coldtrail.scenes.shared import page
from coldtrail.sessions.online_status import OnlineStatus
from coldtrail.sessions.session import Session
from coldtrail.words.language import mark, tr
from coldtrail.words.lobby import invitation_message
from coldtrail.words.network import address_label, invitation_news

INSET, COPY_WIDTH, GAP = 32, 160, 16
CODE_HEIGHT, CODE_FONT = 92, Font("bold", 52)
LINK_HEIGHT, ADDRESS_PITCH, LABEL_ROOM, BUTTONS_ROOM = 54, 48, 170, 206
FIRST_DROP, RELAY_ROOM, PINNED_ROOM, CAPTION_ROOM, FOOT_GAP, FOOT_ROOM = 96, 108, 52, 48, 44, 84
CARD_INSET, CARD_CODE_HEIGHT, CARD_NOTE_HEIGHT = 22, 68, 48
WIDTH, MOST_HEIGHT, CARD = 820, 700, FRect(500, 260, 600, 300)
# The dialog's panel runs on below its contents, to hold its buttons.
BUTTON_ROW = LINK_HEIGHT + CARD_INSET
WHOLE_COPY = FRect(theme.WIDTH / 2 - 72, 0, 300, LINK_HEIGHT)
WHOLE_CLOSE = FRect(WHOLE_COPY.x - GAP - 140, 0, 140, LINK_HEIGHT)
CARD_CLOSE = FRect(CARD.centerx - 70, CARD.bottom, 140, LINK_HEIGHT)
NEARBY_ONLY = mark("It works on your own network. **Invite** has more ways in.")
RELAY_WORDS = {
    Relay.CALLING: (mark("Calling the relay…"), theme.MUTED),
    Relay.REACHED: (
        mark("The relay is reached. Read this out, or paste it, to a friend anywhere."),
        theme.GOOD,
    ),
    Relay.UNREACHABLE: (mark("The relay is out of reach, so the code does not work yet."), theme.ALERT),
}
FAR_AWAY = mark("Open a table for **Anywhere**. You get a short code that works through any router.")
RELAY_CREDIT = mark(
    "The relay only passes on your encrypted game, and can read none of it. The usual one is a courtesy of "
    "the Magic Wormhole project, with no promise of uptime."
)


class InvitePanel:
    """As tall as its ways in need."""

    def __init__(self, app: App, invitation: Invitation, fingerprint: str) -> None:
        self._app, self._invitation, self._fingerprint = app, invitation, fingerprint
        link_drop = FIRST_DROP + (CODE_HEIGHT + RELAY_ROOM if invitation.code else 0)
        link_end = link_drop + LINK_HEIGHT + (0 if invitation.code else PINNED_ROOM)
        around = link_end + CAPTION_ROOM + FOOT_GAP + FOOT_ROOM
        fitting = invitation.addresses[: (MOST_HEIGHT - around) // ADDRESS_PITCH]
        height = around + ADDRESS_PITCH * len(fitting) - (0 if fitting else FOOT_GAP)
        box = self.box = FRect(
            (theme.WIDTH - WIDTH) / 2, (theme.HEIGHT - height - BUTTON_ROW) / 2, WIDTH, height
        )
        left, room = box.x + INSET, box.w - 2 * INSET
        self._code = FRect(left, box.y + FIRST_DROP, room, CODE_HEIGHT)
        self._link = FRect(left, box.y + link_drop, room - COPY_WIDTH - GAP, LINK_HEIGHT)
        self._foot = FRect(left, box.bottom - FOOT_ROOM, room, 0)
        self._rows = [
            (FRect(left, box.y + link_end + CAPTION_ROOM + row * ADDRESS_PITCH, room, ADDRESS_PITCH), address)
            for row, address in enumerate(fitting)
        ]

    def widgets(self, style: Style) -> Iterator[Widget]:
        """`style` is that of the button that a host most likely wants."""
        invitation = self._invitation
        if invitation.code:
            box = FRect(self._code.right - COPY_WIDTH, self._code.bottom + 14, COPY_WIDTH, LINK_HEIGHT)
            yield _copy_button(self._app, "copy-code", box, tr("Copy code"), invitation.code, style)
        box = self._link.move_to(left=self._link.right + GAP, width=COPY_WIDTH)
        yield _copy_button(
            self._app, "copy", box, tr("Copy link"), invitation.link, "plain" if invitation.code else style
        )
        for row, (box, address) in enumerate(self._rows):
            for id, label, text, left in (
                ("copy", tr("Copy"), address.text, 196),
                ("link", tr("Link"), address.invite, 93),
            ):
                place = FRect(box.right - left, box.y + 5, 93, 38)
                yield _copy_button(self._app, f"{id}:{row}", place, label, text, font=theme.STRONG)

    def draw(self, c: Canvas, below: float) -> None:
        invitation = self._invitation
        _draw_panel(c, self.box, below)
        _draw_link(
            c,
            self._link,
            tr("Or an invite link") if invitation.code else tr("Invite link"),
            invitation.link,
            self._code.w,
        )
        if invitation.code:
            _draw_code(c, self._code, invitation.code)
            self._draw_relay(c)
        else:
            pinned = tr(
                "It pins your fingerprint, **{fingerprint}**, so nobody can answer in your place.",
                fingerprint=self._fingerprint,
            )
            page.note(c, pinned, (self._link.x, self._link.bottom + 12), self._code.w)
        if self._rows:
            page.caption(c, tr("Or an address to type"), self._rows[0][0].move(0, 6))
        for box, address in self._rows:
            room = box.w - LABEL_ROOM - BUTTONS_ROOM
            c.text(address_label(address), box.midleft, colour=theme.MUTED, width=LABEL_ROOM - 4)
            font = theme.LABEL if text_width(address.text, theme.LABEL) < room else theme.SMALL
            c.text(address.text, (box.x + LABEL_ROOM, box.centery), font, theme.PAPER, width=room)
        self._draw_foot(c)

    def _draw_relay(self, c: Canvas) -> None:
        words, colour = RELAY_WORDS[self._invitation.relay]
        x, y = self._code.x, self._code.bottom + 14 + LINK_HEIGHT / 2
        c.circle((x + 7, y), 6, colour)
        c.rich(tr(words), (x + 24, y), theme.BODY, colour, width=self._link.w - 24, height=LINK_HEIGHT)

    def _draw_foot(self, c: Canvas) -> None:
        invitation = self._invitation
        if news := invitation_news(invitation):
            title, words = tr("Your connection"), "\n".join(map(escape, news))
        elif invitation.code:
            title, words = (
                tr("Your fingerprint: {fingerprint}", fingerprint=self._fingerprint),
                tr(RELAY_CREDIT),
            )
        else:
            title, words = tr("Far away?"), tr(FAR_AWAY)
        page.caption(c, title, self._foot.move(0, 4))
        room = self.box.bottom - self._foot.y
        with c.clipped(self.box):
            c.rich(
                words,
                self._foot.topleft,
                theme.SMALL,
                theme.MUTED,
                "topleft",
                width=self._foot.w,
                height=room,
            )


class InviteCard:
    """The code or the link, and the whole invitation to copy."""

    def __init__(self, app: App, box: FRect, online: OnlineStatus) -> None:
        self._app, self._box, self._online = app, box, online
        self._way = FRect(box.x + CARD_INSET, box.y + FIRST_DROP, box.w - 2 * CARD_INSET, CARD_CODE_HEIGHT)

    def widgets(self, urgent: bool) -> Iterator[Widget]:
        box = FRect(self._way.x, self._box.bottom - CARD_INSET - LINK_HEIGHT, self._way.w, LINK_HEIGHT)
        yield _invitation_button(self._app, box, self._online, "gold" if urgent else "plain")

    def draw(self, c: Canvas, below: float = 0) -> None:
        online, invitation = self._online, self._online.invitation
        _draw_panel(c, self._box, below)
        words, colour = tr(NEARBY_ONLY) if invitation else "", theme.MUTED
        if code := invitation.code if invitation else online.code:
            _draw_code(c, self._way, code)
        else:
            _draw_link(c, self._way, tr("Invite link"), online.invite, self._way.w)
        if invitation and invitation.code:
            marked, colour = RELAY_WORDS[invitation.relay]
            words = tr(marked)
        at = (self._way.x, self._way.bottom + CARD_NOTE_HEIGHT / 2 + 4)
        c.rich(words, at, theme.SMALL, colour, width=self._way.w, height=CARD_NOTE_HEIGHT)


class InviteScene(Scene):
    """For the host, every way in to the table. For anyone else, the one that they came by."""

    overlay = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def widgets(self) -> Iterator[Widget]:
        panel, online = self._panel, self._session.state.online
        if isinstance(panel, InvitePanel):
            yield _invitation_button(self.app, WHOLE_COPY.move(0, panel.box.bottom), online, "gold")
            yield from panel.widgets("plain")
            yield Button("close", WHOLE_CLOSE.move(0, panel.box.bottom), tr("Close"), self.close, key="Esc")
        else:
            yield from panel.widgets(urgent=True)
            yield Button("close", CARD_CLOSE, tr("Close"), self.close, key="Esc")

    def draw(self, c: Canvas) -> None:
        self._panel.draw(c, below=BUTTON_ROW)

    @property
    def _panel(self) -> InvitePanel | InviteCard:
        online = self._session.state.online
        if online.invitation:
            return InvitePanel(self.app, online.invitation, online.fingerprint)
        return InviteCard(self.app, CARD, online)


def _invitation_button(app: App, box: FRect, online: OnlineStatus, style: Style) -> Button:
    def copy() -> None:
        if app.copy(invitation_message(online)):
            app.toast(tr("Copied the invitation. Paste it to a friend."), theme.GOOD)

    return Button("copy-invitation", box, tr("Copy invitation"), copy, style, icon="copy", harmless=True)


def _copy_button(
    app: App, id: str, box: FRect, label: str, text: str, style: Style = "plain", font: Font = theme.BUTTON
) -> Button:
    return Button(id, box, label, partial(_copy, app, text), style, icon="copy", font=font, harmless=True)


def _copy(app: App, text: str) -> None:
    if app.copy(text):
        app.toast(
            tr("Copied the link") if "/" in text else tr("Copied **{text}**", text=escape(text)), theme.GOOD
        )


def _draw_panel(c: Canvas, box: FRect, below: float) -> None:
    decor.panel(c, (box.x, box.y, box.w, box.h + below), tr("Invite a friend"))


def _draw_code(c: Canvas, box: FRect, code: str) -> None:
    page.caption(c, tr("Invite code"), box)
    c.rect(box, theme.NIGHT, 12, theme.faded(theme.BRASS, 0.8), 1.5)
    c.text(code, box.center, _fitting(code, box.w - 48), theme.LAMP, "center")


def _fitting(code: str, room: float) -> Font:
    """A code must never be cut short, and one full of Ws is half as wide again as the usual."""
    size = min(CODE_FONT.size, int(CODE_FONT.size * room / text_width(code, CODE_FONT)))
    return CODE_FONT._replace(size=size)


def _draw_link(c: Canvas, box: FRect, caption: str, link: str, room: float) -> None:
    page.caption(c, caption, box.move_to(left=box.x, width=room))
    c.rect(box, theme.NIGHT, 10, theme.EDGE, 1.5)
    # The rest is too long to read, and is there to be copied.
    start, more, _ = link.partition("/code=")
    c.text(
        f"{start}/…" if more else link, (box.x + 16, box.centery), theme.LABEL, theme.ICE, width=box.w - 32
    )
