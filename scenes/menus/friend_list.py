"""The player's friends, each one click from a game."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.kit.ui import Widget
from coldtrail.scenes.kit.widgets import Button, Toggle
from coldtrail.scenes.menus.meeting import MeetingScene, face_of, terms_line
from coldtrail.scenes.shared import page
from coldtrail.storage import friends, history
from coldtrail.storage.friends import MOST_RINGING, Friend, FriendList
from coldtrail.words import friends as words
from coldtrail.words.language import tr
from coldtrail.words.players import player_name

PANEL = FRect(220, page.TOP, 1160, 420)
LEFT, RIGHT = PANEL.x + 24, PANEL.right - 24
ROW_TOP, ROW_PITCH, ROWS = PANEL.y + 56, 74, 4
NAME_LEFT, NAME_ROOM, SCORE_LEFT, SCORE_ROOM = LEFT + 72, 370, LEFT + 460, 160
PLAY_WIDTH, REMOVE_WIDTH, RING_WIDTH, BUTTON_HEIGHT, GAP = 170, 110, 190, 46, 12
SETTING_BOX = FRect(LEFT, PANEL.bottom - 60, 660, 50)
MORE_BOX = FRect(RIGHT - PLAY_WIDTH, SETTING_BOX.y + 7, PLAY_WIDTH, 36)


class FriendPanel:
    def __init__(self, app: App) -> None:
        self._app, self._page = app, 0
        self._scores: dict[str, history.Score] | None = None
        self._take(friends.load())
        if self.friends:
            app.in_background(history.scores, partial(setattr, self, "_scores"))

    def widgets(self) -> Iterator[Widget]:
        app = self._app
        for row, friend in self._rows():
            key = friend.fingerprint
            play = FRect(0, 0, PLAY_WIDTH, BUTTON_HEIGHT).move_to(midright=row.midright)
            remove = FRect(play.x - GAP - REMOVE_WIDTH, play.y, REMOVE_WIDTH, play.h)
            yield Button(f"play:{key}", play, tr("Play again"), partial(self._play, friend), "gold")
            yield Button(f"remove:{key}", remove, tr("Remove"), partial(self._ask_to_remove, friend), "link")
            if app.settings.ringing:
                box = FRect(remove.x - GAP - RING_WIDTH, play.y, RING_WIDTH, play.h)
                yield Toggle(
                    f"rings:{key}", box, tr("May ring"), friend.rings, partial(self._let_ring, friend)
                )
        note = tr("While the game is open, it waits at the relay for those whom you pick.")
        yield Toggle(
            "ringing", SETTING_BOX, tr("Let friends ring me"), app.settings.ringing, self._switch, note
        )
        if len(self.friends) > ROWS:
            yield Button("more", MORE_BOX, tr("More friends"), self._turn_page, "link")

    def draw(self, c: Canvas) -> None:
        decor.panel(c, PANEL, tr("Your friends"))
        namesakes = Counter(friend.name.casefold() for friend in self.friends)
        for row, friend in self._rows():
            y, name = row.centery, player_name(friend.name)
            if namesakes[friend.name.casefold()] > 1:
                name = f"{name} ({friend.fingerprint[:9]})"
            c.draw(decor.token(face_of(friend), 54), (row.x + 30, y + 2))
            c.text(name, (NAME_LEFT, y - 13), theme.HEADING, theme.PAPER, width=NAME_ROOM)
            c.text(terms_line(friend.terms), (NAME_LEFT, y + 16), colour=theme.MUTED, width=NAME_ROOM)
            if self._scores is not None:
                score = words.score(*self._scores[friend.fingerprint])
                c.text(score, (SCORE_LEFT, y), theme.LABEL, theme.LAMP, width=SCORE_ROOM)
            decor.rule(c, row.x, row.right, row.bottom - 1, theme.faded(theme.EDGE, 0.5))

    def _rows(self) -> Iterator[tuple[FRect, Friend]]:
        for row, friend in enumerate(self.friends[self._page * ROWS :][:ROWS]):
            yield FRect(LEFT, ROW_TOP + row * ROW_PITCH, RIGHT - LEFT, ROW_PITCH), friend

    def _turn_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * ROWS < len(self.friends) else 0

    def _play(self, friend: Friend) -> None:
        self._app.push(MeetingScene(self._app, friend))

    def _switch(self, on: bool) -> None:
        self._app.change_settings(ringing=on)
        self._app.go.listen_for_friends()

    def _let_ring(self, friend: Friend, rings: bool) -> None:
        if rings and sum(each.rings for each in self.friends) >= MOST_RINGING:
            self._app.toast(tr("At most {most} friends may ring. Turn one off first.", most=MOST_RINGING))
        else:
            self._take(friends.let_ring(friend.key, rings))

    def _ask_to_remove(self, friend: Friend) -> None:
        title = tr("Remove {name}?", name=player_name(friend.name))
        body = tr("They are not told. They can no longer ring you, and to play them you will need a code.")
        keep = Answer(tr("Keep"), key="Esc")
        remove = Answer(tr("Remove"), lambda: self._take(friends.remove(friend.key)), "danger")
        self._app.push(Dialog(self._app, title, body, keep, remove, portrait=face_of(friend)))

    def _take(self, listed: FriendList) -> None:
        self.friends = listed.friends
        self._page = min(self._page, max(0, len(self.friends) - 1) // ROWS)
        self._app.go.listen_for_friends()
        if listed.problem:
            self._app.toast(escape(words.list_trouble(listed.problem)), theme.ALERT)
