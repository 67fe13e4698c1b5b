"""The window's place and shape, and the pictures made for it."""

import json
import threading

import pygame
import pytest

from coldtrail.scenes.kit import disk_cache, placement, shapes, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.cache import SPRITES
from coldtrail.scenes.kit.canvas import compose
from coldtrail.scenes.shared import backdrop
from tests.scenes.kit.bench import Bench

BLUE = pygame.Color("#0000FF")
SHAPES = [(1024, 640), (960, 720), (1260, 540), (1920, 540)]


def paint_red(c):
    c.rect(theme.SCREEN, "#FF0000")


def corners(surface):
    right, bottom = surface.width - 1, surface.height - 1
    return [surface.get_at(spot) for spot in ((0, 0), (right, 0), (0, bottom), (right, bottom))]


def test_the_window_opens_where_it_was_closed_unless_a_size_was_asked_for():
    app = App()
    app.display.window.size, app.display.window.position = (980, 600), (20, 70)
    app.display.take_events()
    app.close()
    App((1000, 700)).close()
    app = App()
    place = app.display.placement.place
    app.close()
    assert place == (20, 70, 980, 600)


def test_a_maximised_window_comes_back_maximised_and_remembers_its_own_place():
    app = App()
    app.display.take_events()
    before = app.display.placement.place
    pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))
    app.display.window.size = (1020, 740)
    app.display.take_events()
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))  # From the task bar.
    app.display.take_events()
    app.close()
    app = App()
    app.close()
    assert app.display.placement.maximised and app.display.placement.place == before


def test_a_window_closed_in_fullscreen_keeps_the_place_that_it_had_before(home):
    app = App()
    before = app.display.placement.place
    app.change_settings(fullscreen=True)
    app.close()
    assert tuple(json.loads((home / "settings.json").read_text())["window"]) == before


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ((100, 100, 1280, 720), True),
        ((-1200, 50, 1000, 600), True),
        ((2500, 100, 1280, 720), False),
        ((100, -40, 1280, 720), False),
        ((1900, 100, 1280, 720), False),
        ((0, 0, 3840, 2160), False),
        ((100, 100, -5, 0), False),
    ],
)
def test_a_place_is_kept_only_while_it_is_on_a_screen(monkeypatch, place, kept):
    monkeypatch.setattr(
        placement, "screens", lambda: map(pygame.Rect, [(0, 0, 1920, 1080), (-1280, 0, 1280, 1024)])
    )
    assert (placement.still_on_a_screen(place) is not None) == kept


@pytest.mark.parametrize("size", SHAPES)
def test_a_ground_and_a_veil_run_to_the_edges_of_any_window(player, size):
    scene = player.open(Bench(player.app, paint=lambda c: c.layer(paint_red)))
    player.resize(size)
    player.settle()
    assert all(corner.r > 250 for corner in corners(player.look()))
    scene.paint = lambda c: (c.layer(paint_red), c.veil(1))
    assert corners(player.look()) == 4 * [pygame.Color(theme.BARS)]


def test_the_city_goes_on_past_the_layout(player):
    player.open(Bench(player.app, paint=backdrop.draw))
    player.resize((1920, 540))
    player.settle()
    window = player.look()
    for left in (0, 1720):
        assert len({tuple(window.get_at((x, 300))) for x in range(left, left + 200)}) > 5


@pytest.mark.parametrize(("fade", "red_shows"), [(True, True), (False, False)])
def test_frames_keep_coming_while_a_slow_scene_is_painted(fade, red_shows):
    ready = threading.Event()

    def slow(c):
        ready.wait(30)
        c.rect(theme.SCREEN, "#0000FF")

    app = App((960, 540))
    app.push(Bench(app, paint=paint_red))
    app.step()
    app.push(Bench(app, paint=lambda c: c.layer(slow)), fade=fade)
    for _ in range(30):
        app.now -= 1
        assert app.step() and not app.settled
    meanwhile = app.display.surface.get_at((9, 9))
    ready.set()
    while not app.settled:
        app.pause(app.now, app.step())
    assert app.display.surface.get_at((9, 9)) == BLUE
    app.close()
    assert (meanwhile.r > 100) == red_shows


def test_a_shelved_picture_is_painted_again_only_if_its_file_will_not_do(player, home):
    painted = []

    def paint(c, colour):
        painted.append(colour)
        c.draw(shapes.disc(20, colour), (20, 20))

    def fetch(colour):
        threads = set(threading.enumerate())
        with disk_cache.in_use():
            picture = compose((40, 40), paint, colour).shelved("dot").render(1)
        for writer in set(threading.enumerate()) - threads:
            writer.join()
        return pygame.image.tobytes(picture, "RGBA")

    assert fetch("#FF000080") == fetch("#FF000080") != fetch("#0000FF")
    [file] = home.glob("cache/dot.*")
    file.write_bytes(file.read_bytes()[:-1])
    fetch("#0000FF")
    assert painted == ["#FF000080", "#0000FF", "#0000FF"]


def test_an_opaque_picture_comes_back_from_disk_opaque_and_unchanged(home):
    picture = pygame.Surface((3, 2))
    picture.fill("#0A6432")
    threads = set(threading.enumerate())
    with disk_cache.in_use():
        disk_cache.fetch("sky", "", picture.copy)
    for writer in set(threading.enumerate()) - threads:
        writer.join()
    with disk_cache.in_use():
        kept = disk_cache.fetch("sky", "", pytest.fail)
    assert (kept.size, kept.get_at((2, 1)), kept.get_masks()[3]) == ((3, 2), picture.get_at((2, 1)), 0)


def test_a_scene_too_large_for_the_cache_is_still_painted_only_once(player, monkeypatch):
    painted = []

    def paint(c, number):
        painted.append(number)

    def sheets(numbers):
        return lambda c: [c.draw(compose((400, 400), paint, number), (0, 0)) for number in numbers]

    monkeypatch.setattr(SPRITES, "budget", 150_000)
    player.open(Bench(player.app, paint=sheets(range(5))))
    overlay = Bench(player.app, paint=sheets(range(5, 10)))
    overlay.overlay = True
    player.open(overlay)
    assert painted == list(range(10))
