import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import main
from game.bots import LEVELS, YARDSTICKS

MAIN = Path(main.__file__)


def run(*words, **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(
        [sys.executable, *words], env=env, capture_output=True, timeout=120, encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("words", "game", "role"),
    [
        (["play", "jack", "--role", "detective"], "jack", "hunter"),
        (["PLAY", "Mr. Jack", "--role", "JACK"], "jack", "hider"),
        (["host", " Fugitive ", "--role", "Agent"], "fugitive", "hunter"),
        (["play", "fugitive", "--role", "hider"], "fugitive", "hider"),
        (["play", "fugitive"], "fugitive", "random"),
    ],
)
def test_games_and_roles_are_read_in_any_case_and_in_the_games_own_words(words, game, role):
    args = main._parse(words)
    assert (args.game, args.role) == (game, role)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play chess", "no game 'chess'"),
        ("play jack --role agent", "no role 'agent'"),
        ("play jack --board 1999", "no board '1999'"),
        ("play jack --hotseat --bot easy", "either --bot or --hotseat"),
        ("host jack --port 70000", "between 0 and 65535"),
        ("demo jack --pace nan", "not between"),
        ("--size big", "such as 1280x720"),
        ("arena jack --hider easy --hunter easy --games 0", "not between"),
    ],
)
def test_misuse_exits_with_2_and_names_the_cause(line, cause, capsys):
    with pytest.raises(SystemExit) as exit:
        main.main(line.split())
    assert exit.value.code == 2
    assert cause in capsys.readouterr().err


def test_the_command_line_offers_every_level():
    assert main._ARENA_LEVEL["choices"] == (*LEVELS, *YARDSTICKS)


def test_a_seed_repeats_a_headless_game_and_pygame_stays_unloaded():
    words = ("-X", "importtime", MAIN, "demo", "fugitive", "--headless", "--json", "--bot", "easy", "--seed")
    first, again, other = (run(*words, seed, PYTHONUTF8="1") for seed in "556")
    assert json.loads(first.stdout)["verdict"] == "verified"
    assert first.stdout == again.stdout != other.stdout
    assert "msgspec" in first.stderr
    assert "pygame" not in first.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_points_to_headless():
    result = run(MAIN, DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=None)
    assert result.returncode == 2
    assert "--headless" in result.stderr


@pytest.mark.parametrize(
    "line", ["", "play jack --seed 1", "play fugitive --hotseat", "demo fugitive", "resume"]
)
def test_a_window_command_saves_its_first_settled_frame_and_exits(line, tmp_path):
    picture = tmp_path / "frame.png"
    result = run(MAIN, *line.split(), "--size", "960x540", "--screenshot", picture)
    assert (result.returncode, result.stderr) == (0, "")
    frame = pygame.image.load(picture)
    assert frame.size == (960, 540)
    assert len({tuple(frame.get_at((x, 270))) for x in range(960)}) > 20
