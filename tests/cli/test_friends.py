"""`friends`, and which friend and terms `meet` takes."""

import json

import pytest

from coldtrail.cli.main import main
from coldtrail.cli.parser import parse
from coldtrail.cli.plans import meeting_plan
from coldtrail.net.fair.bodies import TimeControl
from coldtrail.sessions.local import terms
from coldtrail.storage import friends
from coldtrail.storage.friends import Friend
from coldtrail.storage.settings import Settings

CLOCK = TimeControl.parse("5+3")
ADA, OTHER_ADA = (
    Friend(bytes([n]) * 32, "Ada", bytes(32), terms("jack", "random", "2016", CLOCK)) for n in (1, 2)
)


@pytest.fixture
def run(capsys):
    friends.add(ADA), friends.add(OTHER_ADA)
    return lambda *words: (main([*words, "--json"]), json.loads(capsys.readouterr().out))


def test_the_list_shows_no_secret_and_a_friend_can_be_removed(run):
    row = {"name": "Ada", "key": ADA.fingerprint, "wins": 0, "losses": 0}
    assert run("friends", "--remove", OTHER_ADA.fingerprint) == run("friends") == (0, {"friends": [row]})


@pytest.mark.parametrize("words", [("meet", "ada", "--headless"), ("friends", "--remove", "ada")])
def test_a_shared_name_is_refused_with_both_fingerprints(run, words):
    code, result = run(*words)
    assert (code, result["error"], len(friends.load().friends)) == (2, "which_friend", 2)
    assert ADA.fingerprint in result["message"] and OTHER_ADA.fingerprint in result["message"]


def test_a_stranger_and_a_damaged_list_are_different_failures(run):
    assert run("meet", "Bo", "--headless")[1]["error"] == "no_friend"
    friends.path().write_bytes(b"?")
    for words in (("friends",), ("meet", "Ada", "--headless")):
        code, result = run(*words)
        assert (code, result["error"]) == (4, "damaged_friends") and "friends.key" in result["message"]


@pytest.mark.parametrize(
    ("words", "expected", "chosen"),
    [
        ("", ADA.terms, False),
        ("--clock off --role Detective", terms("jack", "hunter", "2016"), True),
        ("--pairs 2", terms("jack", "random", "2016", CLOCK, 2), True),
        ("Fugitive", terms("fugitive"), True),
    ],
)
def test_options_change_the_last_terms_and_a_game_replaces_them(words, expected, chosen):
    plan, is_chosen = meeting_plan(parse(["meet", "Ada", *words.split()]), ADA, Settings())
    assert (plan.terms, is_chosen) == (expected, chosen)
