"""Nothing that marks an exit touches its word, in any language."""

import pytest
from pygame import Vector2, mask

from coldtrail.game.core import Role
from coldtrail.scenes.jack import layout, marks, pieces
from coldtrail.scenes.kit import text, theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.sprite import blank
from coldtrail.words import catalogues, language
from tests.scenes.jack.tables import BERT, GULL, LESTRADE, SMITH, sit

SIDE, SCALE = 120, 2


class OnlyWords(Canvas):
    def draw(self, picture, *args, **options):
        if picture[0] is text._plain:
            super().draw(picture, *args, **options)


@pytest.mark.parametrize("gate", ["NW", "SE"])
def test_no_outline_or_handle_touches_an_open_exits_word(gate, driver):
    table = sit(driver, {Role.HUNTER}, (LESTRADE, SMITH, BERT, GULL))
    for id in ("card:lestrade", "hex:4,11", "exit:NE"):
        driver.click(id)
        driver.settle()
    middle, marked = Vector2(SIDE / 2), Canvas(blank((SIDE * SCALE,) * 2), SCALE)
    with marked.shifted(*middle - layout.GATES[gate]):
        marks.draw_labels(marked, table.board_view.controls.plan, None, ())
    assert mask.from_surface(marked.surface).count()
    marked.draw(marks.outline(theme.WHITE), middle)  # The heaviest.
    for code in catalogues.codes():
        language.use(catalogues.load(code))
        word = OnlyWords(blank(marked.surface.size), SCALE)
        with word.shifted(*middle - Vector2(pieces.EXIT_SIZE) / 2):
            pieces._paint_exit(word, layout.outwards(gate), theme.GOOD, language.tr("Exit"))
        ink = mask.from_surface(word.surface)
        assert ink.count() and not ink.overlap(mask.from_surface(marked.surface), (0, 0)), code
