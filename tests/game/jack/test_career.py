"""The rivals play legally and as their styles say, and a game scores what it should."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from coldtrail.game.core import Moment, Over, Role, Secrets
from coldtrail.game.jack import movement
from coldtrail.game.jack.awards import Earned
from coldtrail.game.jack.board import EXITS, HEX
from coldtrail.game.jack.career import CAREER
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.rules import JACK
from coldtrail.game.jack.table import Accuse, Turn, Walk, jack
from coldtrail.game.rivals import LADDERS
from tests.game.jack.bots.situations import as_detective, named, situation, views_of_a_game


def views(role):
    every = (view for seed in range(3) for view in views_of_a_game("2006", "random", seed))
    return [view for view in every if view.role is role and view.table.round <= 5]


def after(key, view):
    turn = CAREER.rivals[key].bot(view, Random(0))
    return JACK.apply(view.table, JACK.decide(view, turn).event)


def steps_out(table, who):
    away = movement.street_distances(table.position.at[who])
    return min(away[street] for gate, street in EXITS.items() if gate not in table.position.cordons)


@pytest.mark.parametrize("key", LADDERS["jack"])
def test_a_rival_plays_legally_and_fits_its_card(key):
    rival = CAREER.rivals[key]
    view = views(rival.role)[3]
    assert len(after(key, view).played) == len(view.table.played) + 1


def test_the_mudlark_nears_the_exits_and_the_actress_does_not():
    def distance(key):
        return fmean(steps_out(after(key, view), jack(view)) for view in views(Role.HIDER))

    assert distance("mudlark") < distance("actress") - 0.3


def test_the_lamplighter_leaves_more_in_the_light_than_the_mudlark():
    def seen(key):
        return fmean(len(after(key, view).position.seen) for view in views(Role.HIDER))

    assert seen("lamplighter") > seen("mudlark") + 0.3


def test_the_constable_accuses_on_a_hunch_and_the_inspector_waits():
    view = as_detective(situation(7, "", "holmes watson gull bert", "smith lestrade"))
    accuses = {key: CAREER.rivals[key].bot(view, Random(0)).steps[-1] for key in ("constable", "inspector")}
    assert isinstance(accuses["constable"], Accuse) and not isinstance(accuses["inspector"], Accuse)


def test_the_constable_has_no_hunch_among_three_even_in_the_last_round():
    def accuses(suspects):
        view = as_detective(situation(8, "bert watson", "holmes gull", suspects))
        return isinstance(CAREER.rivals["constable"].bot(view, Random(0)).steps[-1], Accuse)

    assert accuses("smith lestrade") and not accuses("smith lestrade goodley")


def test_the_commissioner_accuses_once_a_suspect_has_passed_up_an_escape():
    places = {"holmes": "2,5", "gull": "6,1", "smith": "4,5"}
    before = situation(2, "", "holmes watson gull bert", "holmes smith lestrade", False, **places)
    table = JACK.apply(before, Turn(Character.GULL, (Walk(HEX["4,1"]),)))

    def accuses(table):
        return isinstance(CAREER.rivals["commissioner"].bot(as_detective(table), Random(0)).steps[-1], Accuse)

    assert accuses(table) and not accuses(replace(table, history=()))


def ended(round, suspects, winner, ending, alibis=""):
    table = replace(situation(round, "", "", suspects), over=Over(winner, ending))
    return [
        Moment(None, table, {Role.HIDER: Secrets((Character.GULL,)), Role.HUNTER: Secrets(named(alibis))})
    ]


def test_points_reward_a_quick_arrest_and_never_a_late_escape():
    arrest = ended(5, "gull", Role.HUNTER, "arrested")
    assert CAREER.points(arrest, Role.HUNTER) == [(Earned.CLEARED, 7, 700), (Earned.ROUNDS_TO_SPARE, 3, 300)]
    assert CAREER.points(arrest, Role.HIDER) == [(Earned.SURVIVED, 4, 400)]
    early, late = (CAREER.points(ended(n, "gull bert", Role.HIDER, "escaped"), Role.HIDER) for n in (2, 7))
    assert early == late and sum(points for *_, points in early) == 1300


def test_an_arrest_is_certain_only_if_alibis_leave_one_suspect():
    certain = CAREER.rivals["lamplighter"].feat.done
    assert certain(ended(4, "gull bert", Role.HUNTER, "arrested", alibis="bert"))
    assert not certain(ended(4, "gull bert", Role.HUNTER, "arrested", alibis="smith"))
