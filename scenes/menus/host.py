"""Choosing the terms of a table to host."""

from collections.abc import Iterator
from functools import partial

from net.link.address import DEFAULT_PORT, MAX_PORT
from net.link.lobby import TablePlan
from scenes.kit import theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.ui import Widget
from scenes.kit.widgets import Toggle
from scenes.menus import page
from scenes.menus.lobby import open_lobby
from scenes.menus.setup import LEFT, ROOM, Setup, column

SPECTATORS_BOX = (LEFT, 648, ROOM, 50)
SPECTATORS_NOTE = "They see only what is public, and cannot talk to you until the game is over."


class HostSetup(Setup):
    heading = "Host a table"
    start_label = "Open the table"
    bind = ""  # Every address of this machine.

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.role = "random"
        self.spectators = True
        self.name = page.name_field(app, column(0, 3))
        self.password = page.password_field(column(1, 3), "None")
        self.port = TextField("port", column(2, 3), str(DEFAULT_PORT), limit=8, font=theme.PROMPT)

    def options(self) -> Iterator[Widget]:
        yield from (self.name, self.password, self.port)
        allow = partial(setattr, self, "spectators")
        yield Toggle(
            "spectators", SPECTATORS_BOX, "Spectators may come", self.spectators, allow, SPECTATORS_NOTE
        )

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        for field, words in ((self.name, "Your name"), (self.password, "Password"), (self.port, "TCP port")):
            page.caption(c, words, field.box)

    def start(self) -> None:
        port, settings = self.port.text.strip() or str(DEFAULT_PORT), self.app.settings
        if not (port.isdecimal() and int(port) <= MAX_PORT):
            advice = f"Type a number from 1 to {MAX_PORT}. The usual one is **{DEFAULT_PORT}**."
            self.app.push(Dialog(self.app, "That is not a port", advice))
            return
        plan = TablePlan(
            self.terms,
            settings.name,
            int(port),
            self.bind,
            self.password.text,
            self.spectators,
            settings.uses_lan,
        )
        open_lobby(self.app, plan)
