import os
import re
import subprocess
import sys
import threading
import wave
from array import array
from graphlib import TopologicalSorter
from io import BytesIO
from pathlib import Path
from typing import get_args

import pygame
import pytest

from coldtrail import assets
from coldtrail.scenes.kit import sound, theme
from coldtrail.scenes.kit.dialog import Answer, Dialog
from coldtrail.scenes.kit.frames import OVERLAY_FADE
from coldtrail.scenes.kit.motion import Tween, linear
from coldtrail.scenes.kit.pace import AMBIENT_SECONDS, Pace
from coldtrail.scenes.kit.scene import GUARD_SECONDS
from coldtrail.scenes.kit.sprite import Sprite
from coldtrail.scenes.kit.widgets import Button
from tests.scenes.kit.bench import Bench

RED, BLUE = "#FF0000", "#0000FF"


def flat(app, colour):
    return Bench(app, paint=lambda c: c.rect(theme.SCREEN, colour))


def middle(player):
    surface = player.app.display.surface
    return surface.get_at(surface.get_rect().center)


def python(code, **environment):
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(
        [sys.executable, "-c", code],
        env={name: value for name, value in (kept | environment).items() if value},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )


def test_a_redraw_comes_once_on_time_and_leaves_the_controls_alone(player):
    scene = player.open(Bench(player.app))
    frames, edition = scene.frames, scene.ui.edition
    player.app.redraw_after(1)
    player.wait(0.8)
    assert scene.frames == frames
    player.wait(2)
    assert (scene.frames, scene.ui.edition) == (frames + 1, edition)


@pytest.mark.parametrize(("woken", "wait"), [(False, "rest"), (True, "await_frame")])
def test_only_a_mere_redraw_is_followed_by_rest_at_once(player, monkeypatch, woken, wait):
    app, waits = player.app, []
    monkeypatch.setattr(Pace, wait, lambda *_, **__: waits.append(wait))
    player.open(Bench(app))
    player.wait(1)
    app.wake() if woken else app.redraw_after(0)
    app.pause(app.now, busy := app.step())
    assert busy and waits == [wait]


def test_pictures_are_prepared_at_rest_and_the_latest_wish_comes_first(player):
    def picture(scale, name):
        made.append(name)
        return pygame.Surface((1, 1))

    made, scene = [], player.open(Bench(player.app))
    frames = scene.frames
    for names in ("cd", "ab"):
        player.app.prepare(Sprite(picture, name) for name in names)
    player.step()
    assert (made, scene.frames) == ([*"abcd"], frames)


def test_a_still_screen_is_not_drawn_until_something_wakes_it(player):
    scene = player.open(Bench(player.app))
    before = scene.frames
    player.wait(2)
    assert scene.frames == before
    thread = threading.Thread(target=player.app.wake)
    thread.start()
    thread.join()
    player.wait(2)
    assert scene.frames == before + 1


def test_ambient_motion_rests_when_the_player_does(player):
    scene = player.open(Bench(player.app))
    scene.ambient = True
    player.wait(AMBIENT_SECONDS + 1)
    rested = player.app.ambient
    assert not player.step()
    player.hover((5, 5))
    assert player.app.ambient > rested > 0


def test_a_timer_acts_once_when_it_is_due(player):
    player.open(Bench(player.app))
    rings = []
    player.app.after(1, lambda: rings.append(1))
    player.wait(0.8)
    assert not rings
    player.wait(2)
    assert rings == [1]


def test_a_toast_leaves_by_itself(player):
    player.open(Bench(player.app))
    empty = pygame.image.tobytes(player.look(), "RGB")
    player.app.toast("Hello")
    player.wait(1)
    assert pygame.image.tobytes(player.app.display.surface, "RGB") != empty
    player.wait(4)
    assert pygame.image.tobytes(player.app.display.surface, "RGB") == empty


def test_scenes_fade_into_each_other(player):
    player.open(flat(player.app, RED))
    player.app.push(flat(player.app, BLUE))
    player.step()
    assert middle(player).r > 0 < middle(player).b


def test_an_overlay_fades_in_with_no_copy_of_the_window(player, monkeypatch):
    player.open(flat(player.app, RED))
    monkeypatch.delattr(type(player.app.display), "last_frame")
    overlay = flat(player.app, BLUE)
    overlay.overlay = True
    player.app.push(overlay)
    player.step()
    assert middle(player).r > 0 < middle(player).b
    player.wait(OVERLAY_FADE + 0.05)
    assert middle(player) == pygame.Color(BLUE)


def test_a_wake_from_an_update_rebuilds_the_scene_once(player):
    scene, news = player.open(Bench(player.app)), ["a move"]
    scene.update = lambda seconds: news and (news.clear(), player.app.wake())
    before = scene.ui.edition
    player.app.wake()
    player.wait(0.1)
    assert scene.ui.edition == before + 1


def test_without_a_fade_no_frame_shows_the_old_scene_even_in_a_resize(player):
    player.open(flat(player.app, RED))
    player.app.display.window.size = (1100, 700)
    player.step(0.01)
    assert middle(player) == pygame.Color(RED)
    player.app.push(flat(player.app, BLUE), fade=False)
    player.step(0.01)
    assert middle(player) == pygame.Color(BLUE)


def test_a_resize_stretches_first_and_is_drawn_sharp_once_it_ends(player):
    player.open(Bench(player.app))
    player.resize((1280, 1000))
    assert player.app.display.screen.scale == 0.6
    player.settle()
    assert player.app.display.screen.area == (0, 140, 1280, 720)


def test_clicks_land_in_a_window_of_another_shape(player):
    clicks = []
    player.open(Bench(player.app, Button("b", (0, 0, 40, 40), "", lambda: clicks.append(1))))
    player.resize((1400, 540))
    player.settle()
    for x in (10, 230):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(kind, pos=(x, 10), button=1)
    player.step()
    assert clicks == [1]


def test_a_scene_may_refuse_to_let_the_window_close(player):
    scene = player.open(Bench(player.app))
    scene.on_close_request = lambda: False
    player.close_window()
    assert player.app.running
    del scene.on_close_request
    player.close_window()
    assert not player.app.running


def test_closing_a_scene_closes_the_dialogs_on_it(player):
    first, second = player.open(Bench(player.app)), player.open(Bench(player.app))
    player.open(Dialog(player.app, "News", "Hello."))
    second.close()
    assert (player.app.scenes, first.exits, second.exits) == ([first], 0, 1)


def test_a_double_click_cannot_answer_a_guarded_dialog(player):
    answers = []
    player.open(Bench(player.app))
    player.app.push(Dialog(player.app, "Sure?", "", Answer("Yes", lambda: answers.append(1)), guarded=True))
    player.step()
    player.click("answer:Yes")
    assert not answers
    player.wait(GUARD_SECONDS)
    player.click("answer:Yes")
    assert answers == [1]


def test_a_double_click_does_not_fall_through_to_the_scene_it_opens(player):
    clicks = []
    second = Bench(player.app, Button("b", (0, 0, 99, 40), "", lambda: clicks.append(1)))
    player.open(Bench(player.app, Button("a", (0, 0, 99, 40), "", lambda: player.app.push(second))))
    player.click("a")
    player.click("b")
    assert player.scene is second and not clicks


def test_the_title_bar_carries_a_cue_only_while_the_player_is_away(player):
    player.open(Bench(player.app))
    window = player.app.display.window
    player.app.cue("Your turn")
    assert window.title == "Cold Trail"
    player.post(pygame.WINDOWFOCUSLOST)
    player.step()
    player.app.cue("Your turn")
    assert "Your turn" in window.title
    player.post(pygame.WINDOWFOCUSGAINED)
    player.step()
    assert window.title == "Cold Trail"


@pytest.mark.parametrize(("speed", "reached"), [(1, 0.3), (2, 0.6)])
def test_tweens_follow_the_clock_and_the_speed_setting(player, speed, reached):
    player.app.change_settings(speed=speed)
    tween = player.open(Bench(player.app)).timeline.start(Tween(1, linear))
    player.app.wake()
    player.step(0)
    player.wait(0.3)
    assert tween.value == pytest.approx(reached)


def test_reduced_motion_keeps_fades_and_the_pace_but_not_the_travel(player):
    player.app.change_settings(reduced_motion=True)
    timeline, move, fade = player.open(Bench(player.app)).timeline, Tween(1), Tween(1, fade=True)
    timeline.queue(move, fade)
    player.app.wake()
    player.wait(0.3)
    assert timeline.busy and move.value == 1 and 0 < fade.value < 1


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_with_no_display_the_error_points_to_headless():
    result = python("from coldtrail.scenes.kit.app import App; App()", SDL_VIDEODRIVER="", XDG_RUNTIME_DIR="")
    assert "NoDisplayError" in result.stderr and "--headless" in result.stderr


def test_with_no_audio_device_the_game_is_silent():
    code = (
        "import pygame; from coldtrail.scenes.kit import sound; "
        "sound.play('win'); assert not pygame.mixer.get_init()"
    )
    assert python(code, SDL_AUDIODRIVER="none-such").returncode == 0


def test_the_title_comes_up_without_the_rules_or_the_protocol(tmp_path):
    code = (
        "import sys; from coldtrail.cli import main; "
        f"main.main(['--screenshot', {str(tmp_path / 'title.png')!r}]); print(*sys.modules)"
    )
    modules = python(code).stdout.split()
    assert "coldtrail.scenes.menus.title" in modules and (tmp_path / "title.png").exists()
    assert not {"game", "asyncio", "cryptography", "msgspec"} & set(modules)


@pytest.mark.parametrize("effect", get_args(sound.Effect))
def test_every_effect_has_a_sound_that_is_not_silence(effect):
    with wave.open(BytesIO(assets.read(f"sounds/{effect}.wav"))) as file:
        assert max(array("h", file.readframes(file.getnframes()))) > 3000


def test_the_kit_imports_itself_in_no_circle():
    needs = {
        path.stem: {
            name
            for module, names in re.findall(
                r"from coldtrail\.scenes\.kit\.?(\w*) import (.*)", path.read_text("utf-8")
            )
            for name in ([module] if module else names.split(", "))
        }
        for path in Path(sound.__file__).parent.glob("*.py")
    }
    order = list(TopologicalSorter(needs).static_order())
    assert order.index("theme") < order.index("app") < order.index("scene")
