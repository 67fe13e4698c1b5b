"""The terminal's prose follows the language, and what programs read does not."""

import json
import re

import pytest

from coldtrail.cli.main import main
from coldtrail.words import catalogues, language
from tests.program import MAIN, RECORD, ROOT, run
from tests.scenes.test_languages import Padded

NO_RECORD = ROOT / "tests" / "data" / "solo" / "progress-1.json"


@pytest.fixture
def said(monkeypatch, capsys):
    def say(code, *words):
        monkeypatch.setenv("COLDTRAIL_LANGUAGE", code)
        return main([*map(str, words)]), *capsys.readouterr()

    return say


@pytest.fixture
def padded_german(monkeypatch):
    """Every sentence differs from its English, whatever the catalogue holds."""
    monkeypatch.setattr(catalogues, "load", lambda code: Padded() if code == "de" else language.ENGLISH)


@pytest.mark.parametrize(
    "words",
    [
        ("verify", RECORD),
        ("verify", "nowhere.ctrail"),
        ("review", NO_RECORD),
        ("review", RECORD),
        ("resume", "--headless"),
        ("join", "coldtrail://nonsense/", "--headless"),
        ("friends", "--remove", "Nobody"),
        ("puzzles",),
    ],
)
def test_json_and_exit_codes_are_the_same_in_german(words, said, padded_german):
    english, german = (said(code, *words, "--json") for code in ("en", "de"))
    assert english[:2] == german[:2] and json.loads(german[1])
    assert said("en", *words)[1:] != said("de", *words)[1:]


def test_no_help_is_left_in_english(said, capsys):
    def lines(code):
        with pytest.raises(SystemExit, match="0"):
            said(code, "--help")
        return set(re.findall(r"^ +\S.*?  +(\S.*)", capsys.readouterr().out, re.MULTILINE))

    assert lines("en") and not lines("en") & lines("de")


def test_a_verdict_and_a_bots_name_are_in_the_language(said):
    record = ROOT / "tests" / "data" / "match-2.ctrail"
    english, german = (said(code, "verify", record)[1] for code in ("en", "de"))
    assert "\nverified: " in english and "guest: Easy bot," in english
    assert "\nBestätigt. " in german and "Gast: Leichter Bot," in german


def test_the_systems_reason_is_in_the_language(said, tmp_path):
    (file := tmp_path / "file").touch()
    complaint = said("de", "export", RECORD, "--to", file / "game.ctrail")[2]
    assert f"(Kein Ordner: {file})" in complaint


def test_argparse_complains_in_the_language(said, capsys):
    with pytest.raises(SystemExit, match="2"):
        said("de", "verify")
    complaint = capsys.readouterr().err
    assert complaint.startswith("Aufruf: coldtrail verify") and "FILE" in complaint


@pytest.mark.parametrize("code", catalogues.codes())
def test_the_help_survives_a_console_that_knows_only_ascii(code):
    result = run(MAIN, "host", "--help", COLDTRAIL_LANGUAGE=code, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "") and "--no-spectators" in result.stdout


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_title_comes_up_without_babel_once_the_catalogue_is_compiled(code, tmp_path):
    catalogues.load.__wrapped__(code)
    words = ("--size", "960x540", "--screenshot", tmp_path / "title.png")
    result = run("-X", "importtime", MAIN, *words, COLDTRAIL_LANGUAGE=code)
    assert result.returncode == 0 and "babel" not in result.stderr
