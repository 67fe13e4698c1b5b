import os
import shutil
from pathlib import Path

import pytest

from coldtrail.cli import main
from coldtrail.scenes.kit import loop

DATA = Path(__file__).parents[1] / "data"
ESCAPE = "\x1b[2J"


@pytest.fixture(autouse=True)
def no_waiting_in_the_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(loop, "run", lambda app, screenshot: app.close())


@pytest.mark.parametrize("command", ["verify", "review", "replay"])
@pytest.mark.parametrize(("data", "code"), [(b"coldtrail record 99\n", 2), (b"junk", 4)])
def test_every_command_tells_a_newer_record_from_a_corrupt_one(command, data, code, tmp_path):
    (tmp_path / "game.ctrail").write_bytes(data)
    assert main.main([command, str(tmp_path / "game.ctrail")]) == code


def test_a_record_may_be_moved_while_it_is_replayed(tmp_path, monkeypatch):
    path = Path(shutil.copy(DATA / "jack.ctrail", tmp_path))
    monkeypatch.setattr(loop, "run", lambda app, screenshot: (path.unlink(), app.close()))
    assert main.main(["replay", str(path)]) == 0


@pytest.mark.parametrize("command", ["verify", "review", "replay"])
def test_escape_codes_in_a_name_never_reach_the_terminal(command, capsys):
    assert main.main([command, f"{ESCAPE}.ctrail"]) == 2
    assert "?[2J.ctrail" in capsys.readouterr().err


def test_escape_codes_never_reach_it_from_a_word_too_many(capsys):
    with pytest.raises(SystemExit):
        main.main(["verify", "a.ctrail", f"{ESCAPE}.ctrail"])
    assert "?[2J.ctrail" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_escape_codes_never_reach_it_from_the_name_of_a_save(home, capsys):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / f"{ESCAPE}.SAVE").write_text("junk")
    assert main.main(["resume", "--headless"]) == 4
    assert "?[2J.SAVE" in capsys.readouterr().err
