"""Whatever goes wrong in the window ends in a plain message, with the game saved."""

import pygame
import pytest

from coldtrail.runtime import errors
from coldtrail.scenes.kit import loop
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.failure import FailureDialog, show_failure
from coldtrail.scenes.kit.scene import Scene
from coldtrail.scenes.routes import Router
from coldtrail.sessions.online.resume import resume_latest
from coldtrail.words.failures import trouble_in_words
from tests.scenes import tour
from tests.scenes.kit.bench import Bench


def explode(*_):
    raise KeyError("the hideout is 7♣")


@pytest.fixture
def app():
    app = App((960, 540))
    app.go = Router(app)
    app.push(Bench(app))
    return app


def run_until_told(app):
    """The scenes as they stand once the player has been told."""
    scenes = []

    def tell(what):
        show_failure(app, what)
        scenes[:] = app.scenes
        app.after_drawing(app.quit)

    app.on_trouble = tell
    app.after(30, app.quit)
    loop.run(app)
    return scenes


@pytest.mark.parametrize("part", ["draw", "update", "widgets"])
def test_a_table_that_fails_is_saved_and_left_for_a_plain_message(app, part, capsys):
    tour.against_bot("fugitive", "hider", app)
    session = app.top.session
    tour.wait_for(lambda: session.state.turn)
    setattr(app.top, part, explode)
    _, dialog = run_until_told(app)
    assert isinstance(dialog, FailureDialog) and "KeyError" in dialog.body
    log = errors.log_path().read_text()
    assert "explode" in log and "7♣" not in log + dialog.body and not capsys.readouterr().err
    resumed, _ = resume_latest(0)
    tour.wait_for(lambda: resumed.state.head == session.state.head)
    resumed.close()


def test_a_failure_while_a_new_scene_is_being_painted_is_told_too(app):
    app.after_drawing(lambda: app.push(Bench(app, paint=explode)))
    assert [type(scene) for scene in run_until_told(app)] == [Bench, FailureDialog]


def test_a_failure_in_the_background_leaves_the_scene_open(app):
    app.push(Scene(app))
    app.call_soon(lambda: app.in_background(explode, print))
    assert [type(scene) for scene in run_until_told(app)] == [Bench, Scene, FailureDialog]


def test_a_first_scene_that_keeps_failing_ends_the_run_with_a_message(app):
    app.top.paint, app.on_trouble = explode, lambda what: show_failure(app, what)
    with pytest.raises(errors.StoppedError):
        loop.run(app)


def test_a_screenshot_that_cannot_be_written_reaches_the_caller(app, tmp_path):
    with pytest.raises(errors.StoppedError) as stopped:
        loop.run(app, tmp_path)
    assert str(tmp_path) in trouble_in_words(stopped.value.trouble)


@pytest.mark.parametrize("name", ["a.png", "a.PNG", "a.bmp"])
def test_a_screenshot_holds_the_picture(app, tmp_path, name):
    app.top.paint = lambda c: c.rect((0, 0, 800, 450), "#FF8000")
    loop.run(app, tmp_path / name)
    picture = pygame.image.load(tmp_path / name)
    assert picture.size == (960, 540)
    assert picture.get_at((479, 269)) == pygame.Color("#FF8000") != picture.get_at((481, 269))
