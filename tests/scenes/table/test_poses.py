from collections import Counter

import pytest

from coldtrail.scenes.kit.cache import POSES
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.pace import FRAME_SECONDS
from coldtrail.scenes.kit.screen import Screen
from coldtrail.sessions import local
from tests.scenes.driver import Driver


@pytest.mark.parametrize("game", ["fugitive", "jack"])
def test_most_of_what_turns_or_grows_is_made_a_frame_ahead(game, monkeypatch):
    made, pose = Counter(), Canvas._pose

    def counted(c, *key):
        is_new, posed = not POSES.get(key), pose(c, *key)
        made["late" if isinstance(c, Screen) else "ahead"] += is_new * posed.width * posed.height
        return posed

    monkeypatch.setattr(Canvas, "_pose", counted)
    with Driver() as player:
        player.app.go.table(local.demo(local.terms(game), "easy", 1))
        player.until(lambda: player.scene.last > 12)
        player.scene.show(0)
        made.clear()
        for _ in range(400):
            player.step(FRAME_SECONDS)
    assert made["ahead"] > 2 * made["late"]
