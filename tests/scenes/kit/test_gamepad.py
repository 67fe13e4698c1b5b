import ctypes
import sys
from functools import partial

import pygame
import pytest

from coldtrail.scenes.kit.field import TextField
from coldtrail.scenes.kit.gamepad import REPEAT_DELAY, REPEAT_INTERVAL
from coldtrail.scenes.kit.widgets import Button, Hotspot
from coldtrail.scenes.menus.title import TitleScene
from tests.scenes import tour
from tests.scenes.kit.bench import Bench


@pytest.fixture
def heard():
    return []


@pytest.fixture
def row(driver, heard):
    cells = [
        Hotspot(
            str(n),
            (100 * n, 0, 90, 90),
            partial(heard.append, n),
            on_alternate=partial(heard.append, -n),
        )
        for n in range(9)
    ]
    buttons = [
        Button(key, (200 * n, 400, 190, 50), key, partial(heard.append, key), key=key)
        for n, key in enumerate(("Enter", "Z", "Esc", "F1"))
    ]
    return driver.open(Bench(driver.app, *cells, *buttons))


def tilt(driver, value, axis=pygame.CONTROLLER_AXIS_LEFTX):
    driver.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    driver.step(0.01)


def test_the_buttons_stand_for_the_keys(driver, row, heard):
    driver.pad("RIGHTSHOULDER", "DPAD_RIGHT", "A", "Y", "DPAD_DOWN", "X", "B", "BACK", "START")
    assert heard == [1, -1, "Z", "Esc", "F1", "Enter"]


def test_the_first_press_shows_the_focus_and_the_second_acts(driver, row, heard):
    driver.pad("A")
    assert (row.ui.focused, heard) == ("Enter", [])
    driver.pad("A")
    assert heard == ["Enter"]


def test_a_trembling_stick_moves_once_and_a_held_one_repeats(driver, row):
    driver.pad("RIGHTSHOULDER")
    for value in (5000, 21000, 19000, 22000, 15000, 30000):
        tilt(driver, value)
    assert row.ui.focused == "1"
    for seconds in (REPEAT_DELAY, 1.1 * REPEAT_INTERVAL):
        driver.step(seconds)
    tilt(driver, 0)
    driver.wait(2)
    assert row.ui.focused == "3"


def test_pulling_a_pad_out_lets_go_of_what_it_held(driver, heard):
    driver.open(Bench(driver.app, Hotspot("peek", (0, 0, 90, 90), on_hold=heard.append)))
    driver.pad("A")
    driver.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.step()
    assert heard == [True, False]


def test_a_field_is_filled_in_on_the_screens_keyboard(player, heard):
    scene = player.open(Bench(player.app, TextField("chat", (0, 0, 300, 40), on_submit=heard.append)))
    player.pad("A", "A", "A", "DPAD_RIGHT", "A", "A", "X", "DPAD_UP", "A", "START")
    assert heard == ["qw2"] and player.scene is scene


def test_the_screens_keyboard_has_accented_letters(player, heard):
    player.open(Bench(player.app, TextField("name", (0, 0, 300, 40), on_submit=heard.append)))
    player.pad("A", "A")
    for letter in "Éïüßñ":
        if not any(widget.label == letter for widget in player.widgets.values()):
            player.click("shift")
        player.click(next(id for id, widget in player.widgets.items() if widget.label == letter))
    player.pad("START")
    assert heard == ["Éïüßñ"]


def test_a_turn_of_fugitive_is_played_with_the_pad_alone(driver):
    driver.open(TitleScene(driver.app))
    driver.pad("DPAD_DOWN")
    tour.against_bot("fugitive", "hider", driver.app)
    driver.until(lambda: driver.scene.acting)
    before = driver.scene.state.head
    driver.pad("A", "START")
    driver.until(lambda: driver.scene.state.head != before, timeout=10)


@pytest.mark.skipif(
    sys.platform == "win32", reason="SDL cannot be reached through pygame's own library there."
)
def test_a_pad_plugged_in_later_is_heard_through_sdl(driver, row, heard, monkeypatch):
    sdl, game_controller = ctypes.CDLL(pygame.base.__file__), 1
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    driver.app._inputs.gamepads.open()
    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(game_controller, 6, 15, 0)
        driver.step()
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_START, down)
            driver.step()
        sdl.SDL_JoystickClose(stick)
        sdl.SDL_JoystickDetachVirtual(index)
        driver.step()
    assert heard == ["Enter", "Enter"]
