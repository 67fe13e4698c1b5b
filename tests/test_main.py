import json
import sys
from pathlib import Path

import pygame
import pytest

from coldtrail.cli import main, options
from coldtrail.cli.parser import parse
from coldtrail.cli.plans import table_plan, terms_given
from coldtrail.game.bots import LEVELS, YARDSTICKS
from coldtrail.runtime.version import VERSION
from coldtrail.storage.settings import Settings
from tests.program import MAIN, run

CODE = "ABCD-EFGH-JKMN-PQRS-TVWX-YZ01"
LINK = "coldtrail://127.0.0.1:18880/0123-4567-89ab-cdef-0123"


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
    args = parse(words)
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
        ("demo jack --clock 0+5", "MINUTES+SECONDS"),
        ("demo jack --pairs 0", "between 1 and"),
        ("demo jack --bot genius", "not one of easy, normal, hard, master"),
        ("demo jack --bot no_such_module:bot", "no_such_module:bot cannot be loaded"),
        ("demo jack --bot os:sep", "not a function"),
        ("host jack --relay here:there", "port"),
        (f"{LINK} --record a.ctrail", "--record needs a command"),
        ("dance", "invalid choice"),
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
    for level in (*LEVELS, *YARDSTICKS):
        args = parse(["arena", "jack", "--hider", level.title(), "--hunter", "easy", "--games", "1"])
        assert args.hider == level
    assert options.LEVELS == LEVELS


def test_a_clock_and_a_match_go_into_the_terms():
    terms = terms_given(parse(["host", "jack", "--clock", " 0,5 + 2", "--pairs", "2"]))
    assert (terms.clock.base_ms, terms.clock.increment_ms, terms.pairs) == (30_000, 2_000, 2)
    assert terms_given(parse(["demo", "jack", "--clock", "Off"])).clock is None


def test_no_relay_is_used_unless_one_is_asked_for():
    plans = [
        table_plan(parse(["host", "jack", *words]), Settings())
        for words in ([], ["--internet"], ["--relay", "127.0.0.1:4001"])
    ]
    assert [(plan.internet, plan.relays) for plan in plans] == [
        (False, ()),
        (True, ()),
        (True, ("127.0.0.1:4001",)),
    ]


def test_an_address_needs_no_quotes():
    assert parse(["join", *CODE.split("-"), "--headless"]).address == CODE.replace("-", " ")


@pytest.mark.parametrize(
    ("words", "command", "opened"),
    [
        ([], None, None),
        (["--"], None, None),
        (["Game.CTRAIL"], "replay", Path("Game.CTRAIL")),
        (["--size", "960x540", "~game.ctrail"], "replay", Path("~game.ctrail")),
        (["--", "file:///my%20games/a.ctrail"], "replay", Path("/my games/a.ctrail")),
        ([LINK, "--size", "960x540"], "invite", LINK),
        ([f"{LINK}/a.ctrail"], "invite", f"{LINK}/a.ctrail"),
        (CODE.split("-"), "invite", CODE.replace("-", " ")),
    ],
)
def test_a_bare_argument_does_what_a_double_click_means(words, command, opened):
    args = parse(words)
    assert (args.command, vars(args).get("file") or vars(args).get("address")) == (command, opened)


@pytest.mark.parametrize("rest", ["--screenshot a.png", "--bot os:abort --headless", "--version", "-- join"])
def test_a_link_that_the_system_opens_can_pass_no_option(rest):
    args = parse(["--", LINK, *rest.split()])
    assert vars(args) == {"command": "invite", "address": f"{LINK} {rest}", "size": None, "screenshot": None}


def test_the_version_is_told(capsys):
    with pytest.raises(SystemExit) as exit:
        main.main(["--version"])
    assert (exit.value.code, capsys.readouterr().out) == (0, f"Cold Trail {VERSION}\n")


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
    message = pygame.image.load(picture)
    assert message.size == (960, 540)
    assert len({tuple(message.get_at((x, 270))) for x in range(960)}) > 20
