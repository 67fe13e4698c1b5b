"""The one way in which each kind of file is made, for the window and the command line alike."""

from collections.abc import Generator

from coldtrail.scenes.export import card, page
from coldtrail.scenes.export.exhibit import Exhibit
from coldtrail.scenes.export.mosaic import encoded
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.preferences import legibly
from coldtrail.scenes.table.view import TableView
from coldtrail.storage.exports import Kind


class Making:
    """Work that is done a little at a time, since pictures can be drawn only on the window's thread."""

    def __init__(self, app: App, exhibit: Exhibit, kind: Kind) -> None:
        self.kind = kind
        self.share = 0.0
        self._steps = _steps(app, exhibit, kind)

    def advance(self) -> bytes | None:
        """The file's contents, once they are whole."""
        try:
            self.share = next(self._steps)
        except StopIteration as end:
            made: bytes = end.value
            return made
        return None


def _steps(app: App, exhibit: Exhibit, kind: Kind) -> Generator[float, None, bytes]:
    if kind is Kind.RECORD:
        return exhibit.record
    yield 0  # So that the bar is shown before the slow first picture.
    with legibly():
        table = TableView(app, exhibit.state)
        if kind is Kind.CARD:
            return encoded(card.paint(exhibit, table), "png")
    return (yield from page.make(exhibit, table))
