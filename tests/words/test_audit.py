"""The audit's facts in English, which the API and the JSON give word for word."""

from pathlib import Path

import pytest

from coldtrail import api
from coldtrail.game.core import Role
from coldtrail.net.fair.bodies import GUEST
from coldtrail.net.fair.flaws import Flaw
from coldtrail.net.fair.log import BrokenEntryError
from coldtrail.net.fair.verdict import Check, Checked, Deed, Fault, Misdeed
from coldtrail.words import audit

DATA = Path(__file__).parents[1] / "data"


def accused(deed, name="", cards=(), roles_known=True):
    misdeed = Misdeed(deed, name, cards)
    return audit.accusation(Fault(GUEST, Role.HIDER, 9, "", misdeed, "fugitive", 2, roles_known))


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("jack", "Both players opened their secrets"),
        ("cheated", "Round 1: the Fugitive answered 'miss' to "),
        ("claimed-2", "Claimed, not verified: "),
        ("cut-short-then-opened", "The log stops where "),
    ],
)
def test_the_api_gives_a_summary(name, start):
    report = api.verify(DATA / f"{name}.ctrail")
    assert report.summary.startswith(start)
    assert isinstance(report, api.Report) and (not report.fault or report.fault.message == report.summary)


def test_every_fact_has_its_own_words():
    flaws = [audit.flaw(BrokenEntryError(flaw, entry=1, limit=2, theirs=3, ours=4)) for flaw in Flaw]
    deeds = [accused(deed, "roles", (1,)) for deed in Deed]
    checks = [audit.check(Check(what, 2)) for what in Checked]
    assert len({*flaws, *deeds, *checks}) == len(Flaw) + len(Deed) + len(Checked)


def test_a_seal_is_named_in_a_sentence_and_as_a_label():
    assert accused(Deed.SWAPPED_SECRET, "hideout 12", (1, 2)) == (
        "Round 2: the Fugitive showed hideout 12 as J♦, Q♦, which is not what was sealed."
    )
    assert [audit.seal_label(id) for id in ("hideout 3", "Jack's alibi")] == [
        "Hideout 3",
        "Jack's alibi card",
    ]


def test_a_cheat_is_named_by_seat_until_the_roles_are_tossed_for():
    assert accused(Deed.OUT_OF_TURN, roles_known=False) == "Round 2: the guest posted an entry out of turn."


def test_a_bad_clock_is_answered_with_an_example():
    assert "such as 5+3" in audit.how_to_write_a_clock()
