"""A game as one web page that needs nothing else. Its pictures are the table's own, step by step."""

import json
from base64 import b64encode
from collections.abc import Generator, Iterator
from hashlib import sha256
from html import escape
from itertools import pairwise
from math import sqrt
from string import Template

from pygame import Surface

from coldtrail import assets
from coldtrail.game.core import Deal, Role
from coldtrail.scenes.export import card, mosaic
from coldtrail.scenes.export.exhibit import Exhibit
from coldtrail.scenes.export.mosaic import Mosaic, encoded
from coldtrail.scenes.kit import decor, fonts, text, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.icons import SOLID, STROKED
from coldtrail.scenes.kit.preferences import legibly
from coldtrail.scenes.kit.sprite import Sprite, pixels
from coldtrail.scenes.shared.page import versus
from coldtrail.scenes.table.board_view import PROMPT_BAR_TOP, TOP_BAR_HEIGHT
from coldtrail.scenes.table.log import TAGS
from coldtrail.scenes.table.view import TableView
from coldtrail.storage.exports import Kind
from coldtrail.words.audit import summary
from coldtrail.words.dates import whole_date
from coldtrail.words.games import Line, wording
from coldtrail.words.language import in_turn, locale, tr

ICON_SCALE, FACE_SIZE, TRIM = 2, 56, 8
MOVES_AT_FULL_SIZE, LEAST_SCALE = 42, 0.55
"""A longer game has smaller pictures, so that its page can still be sent in a chat."""

Step = dict[str, object]


def make(exhibit: Exhibit, table: TableView) -> Generator[float, None, bytes]:
    """Yields the share that is done, after each picture."""
    views: list[tuple[Role, ...]] = [(), tuple(Role)] if exhibit.opened else [()]
    stops = _stops(table, views)
    moves = len({0, *(index for index, _ in table.story(1, table.last))})
    scale = max(LEAST_SCALE, min(1, sqrt(MOVES_AT_FULL_SIZE / moves)))
    tiles, icons = Mosaic(), _Icons(table)
    tellings: list[list[Step]] = []
    for eyes in views:
        table.eyes = eyes
        tellings.append([])
        for before, stop in zip([0, *stops], stops, strict=False):
            lines = [line for _, line in table.story(before + 1, stop)]
            tellings[-1].append(
                _step(table, stop, lines, icons) | {"tiles": tiles.add(_picture(table, stop, scale))}
            )
            yield sum(map(len, tellings)) / (len(views) * len(stops))
    game = {
        "tellings": tellings,
        "sheets": [_uri("image/jpeg", sheet) for sheet in tiles.sheets()],
        "tile": mosaic.TILE,
        "rim": mosaic.RIM,
        "across": mosaic.ACROSS,
    }
    return _filled(exhibit, table, game, icons.style(), scale).encode()


def _size(table: TableView, scale: float) -> tuple[int, int]:
    """Of the board without the bars and the log, which the page has its own of."""
    return pixels((table.board_view.log_box[0] - TRIM, PROMPT_BAR_TOP - TOP_BAR_HEIGHT), scale)


def _picture(table: TableView, index: int, scale: float) -> Surface:
    canvas = Canvas(Surface(_size(table, scale)), scale)
    with legibly(), canvas.shifted(0, -TOP_BAR_HEIGHT):
        table.show(index)
        table.board_view.draw(canvas)
    return canvas.surface


def _stops(table: TableView, views: list[tuple[Role, ...]]) -> list[int]:
    """The moments that have something to tell. A draw is told along with the rest of its turn."""
    movers: dict[int, Role | None] = {}
    for table.eyes in views:
        movers |= {index: line.role for index, line in table.story(1, table.last)}
    draws = {
        index
        for index, following in pairwise(sorted(movers))
        if isinstance(table.state.moments[index].event, Deal) and movers[index] is movers[following]
    }
    return sorted({0, table.last, *movers} - draws)


class _Icons:
    """Each picture is in the style sheet once, as a class."""

    def __init__(self, table: TableView) -> None:
        self._of_line = table.board_view.line_icons
        self._numbers: dict[Sprite, int] = {}

    def of(self, line: Line) -> str:
        numbers = (self._numbers.setdefault(sprite, len(self._numbers)) for sprite in self._of_line(line))
        return "".join(f'<i class="icon i{number}"></i>' for number in numbers)

    def style(self) -> str:
        return "".join(
            f".i{number}{{background-image:url({_png(sprite)});"
            f"background-size:{sprite.surface(ICON_SCALE).width / ICON_SCALE}px}}"
            for sprite, number in self._numbers.items()
        )


def _step(table: TableView, stop: int, lines: list[Line], icons: _Icons) -> Step:
    state = table.state
    number = lines[0].round if lines else max(1, state.rules.round(state.moments[stop].table))
    told = "".join(
        f"<p>{icons.of(line)}<span>{_marked_up(line.text)}</span>{_tag(line)}</p>" for line in lines
    )
    opening = f"<p><span>{escape(tr('The table is set.'))}</span></p>" if stop == 0 else ""
    return {"round": tr("Round {round}", round=number), "told": told or opening}


def _tag(line: Line) -> str:
    if not line.tag:
        return ""
    words, colour = TAGS[line.tag]
    return f'<em style="color:{colour}">{escape(tr(words))}</em>'


def _marked_up(rich: str) -> str:
    """Suit signs are asked for as text, or a phone would show them as emoji."""
    return "".join(
        f'<b style="color:{run.colour}">{escape(run.text)}{chr(0xFE0E) * (run.text in theme.SUIT_ART)}</b>'
        if run.font.face == "bold"
        else escape(run.text)
        for run in text.styled(rich, theme.BODY, theme.TEXT)
    )


def _filled(exhibit: Exhibit, table: TableView, game: object, icon_style: str, scale: float) -> str:
    script = assets.read("share/page.js").decode().replace("\r\n", "\n")
    with legibly():
        result = card.paint(exhibit, table)
    made = {
        "style": assets.read("share/page.css").decode() + icon_style,
        "script": script,
        "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
        "data": json.dumps(game, separators=(",", ":")).replace("<", "\\u003c"),
        "font": _uri("font/ttf", fonts.path_of("display").read_bytes()),
        "card": _uri("image/jpeg", encoded(result, "jpg")),
        "record": _uri("application/octet-stream", exhibit.record),
        "reason": _marked_up(exhibit.reason()),
        **dict(zip(("width", "height"), _size(table, scale), strict=True)),
        **{f"{role}_face": _png(decor.token(table.portrait(role), FACE_SIZE)) for role in Role},
        **{f"{name}_sign": (STROKED | SOLID)[name] for name in ("left", "right", "play", "pause", "eye")},
    }
    words = {hole: escape(said) for hole, said in _words(exhibit)}
    return Template(assets.read("share/page.html").decode()).substitute(made | words)


def _words(exhibit: Exhibit) -> Iterator[tuple[str, str]]:
    state, words = exhibit.state, wording(exhibit.state.rules.name)
    for role in Role:
        yield f"{role}_name", state.names[role]
        yield f"{role}_role", words.role(role)
    yield from zip(("seal", "seal_colour"), exhibit.seal(), strict=True)
    yield from {
        "language": locale().replace("_", "-"),
        "title": versus(*(state.names[role] for role in Role)),
        "game": words.title(),
        "date": whole_date(exhibit.day),
        "headline": exhibit.headline(),
        "audit": in_turn(
            [summary(exhibit.report), tr("Cold Trail can replay the record, and check every move in it.")]
        ),
        "record_name": exhibit.file_name(Kind.RECORD),
        "moves": tr("The moves"),
        "result": tr("The result"),
        "back": tr("Step back"),
        "play": tr("Play or pause"),
        "forward": tr("Step forward"),
        "secrets": tr("Show the secrets") if exhibit.opened else tr("The secrets are still sealed"),
        "zoom": tr("Tap the table to look closer."),
        "save": tr("Save the signed record"),
        "no_script": tr("Open this file in a web browser to step through the game."),
    }.items()


def _png(sprite: Sprite) -> str:
    return _uri("image/png", encoded(sprite.surface(ICON_SCALE), "png"))


def _uri(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
