"""A hint is master's turn, and its reason is true."""

from random import Random

import pytest

from coldtrail.game.core import Role
from coldtrail.game.jack.advice import escapes_now
from coldtrail.game.jack.board import HEX
from coldtrail.game.jack.bots import BOTS, hint
from coldtrail.game.jack.bots.reasons import reason
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.remarks import (
    ArrestLooms,
    Deed,
    Does,
    EscapeLooms,
    SureArrest,
    SureEscape,
    TakesAlibi,
    TimeToGuess,
)
from coldtrail.game.jack.table import Accuse, Escape, ShiftCordon, ShiftLamp, Swap, Turn, Walk, alibi_cards
from tests.game.jack.bots.situations import as_detective, as_jack, situation, views_of_a_game

HOLMES, LESTRADE, SMITH = Character.HOLMES, Character.LESTRADE, Character.SMITH


def walk(who, to, *more):
    return Turn(who, (Walk(HEX[to]), *more))


def test_a_hint_warns_of_a_way_out_that_it_leaves_for_after_the_shuffle():
    view = as_detective(situation(2, "smith watson bert", "gull", "holmes lestrade goodley", holmes="1,6"))
    assert reason(view, Turn(Character.GULL, (Swap(SMITH),)))[0] == EscapeLooms((HOLMES,), this_round=False)


def test_a_hint_is_masters_turn():
    view = as_detective(situation(2, "gull watson", "holmes bert", "smith lestrade goodley"))
    advice = hint(view, Random(4))
    assert advice.action == BOTS["master"](view, Random(4))
    assert advice.reason == reason(view, advice.action)


@pytest.mark.parametrize(
    ("view", "turn", "facts"),
    [
        (
            as_jack(situation(2, "", "holmes watson gull bert", "holmes", False, holmes="2,5"), "holmes"),
            Turn(HOLMES, (Escape("NW"),)),
            (SureEscape(HOLMES, "NW"),),
        ),
        (
            as_detective(situation(3, "", "holmes watson gull bert", "smith gull"), alibis="gull"),
            Turn(HOLMES, (Accuse(SMITH),)),
            (SureArrest(HOLMES, SMITH),),
        ),
        (
            as_detective(situation(8, "gull watson", "holmes bert", "smith gull bert")),
            Turn(HOLMES, (Accuse(SMITH),)),
            (TimeToGuess(SMITH, 3, dawn_is_near=True),),
        ),
        (
            as_detective(situation(5, "smith gull bert", "lestrade", "holmes goodley", holmes="10,11")),
            walk(LESTRADE, "4,11", ShiftCordon("NE", "SE")),
            (EscapeLooms((HOLMES,), this_round=False), Does(LESTRADE, Deed.STOPS, (HOLMES,))),
        ),
        (
            as_detective(situation(3, "gull watson bert", "holmes", "smith lestrade holmes")),
            walk(HOLMES, "6,13"),
            (Does(HOLMES, Deed.SPLITS, (SMITH, LESTRADE), (HOLMES,)), TakesAlibi(for_jack=False)),
        ),
        (
            as_jack(situation(3, "watson", "holmes lestrade smith", "holmes", False, holmes="9,4"), "holmes"),
            walk(LESTRADE, "4,11", ShiftCordon("NE", "SE")),
            (Does(LESTRADE, Deed.THREATENS_ESCAPE, (HOLMES,)),),
        ),
        (
            as_jack(situation(2, "gull watson bert", "holmes", "holmes smith bert gull"), "holmes"),
            walk(HOLMES, "6,9"),
            (Does(HOLMES, Deed.SEEN_WITH, (SMITH, Character.BERT)), TakesAlibi(for_jack=True)),
        ),
    ],
)
def test_a_reason_names_what_the_turn_does(view, turn, facts):
    assert reason(view, turn) == facts


def test_escapes_that_the_turn_cannot_stop_still_come_first():
    table = situation(4, "gull bert", "smith holmes", "holmes lestrade goodley", False, holmes="2,5")
    assert reason(as_detective(table), walk(SMITH, "12,9", ShiftLamp(HEX["7,6"], HEX["7,14"]))) == (
        EscapeLooms((HOLMES,), this_round=True),
        Does(SMITH, Deed.CANNOT_STOP),
    )


def test_jack_is_first_told_who_could_accuse_him():
    table = situation(3, "gull watson", "holmes bert", "smith", smith="6,5", bert="4,7")
    urgent, _ = reason(as_jack(table, "smith"), walk(HOLMES, "6,13"))
    assert isinstance(urgent, ArrestLooms) and Character.BERT in urgent.pursuers


def test_a_detective_is_told_first_of_every_escape_that_the_table_allows():
    warned = 0
    for seed in range(12):
        for view in views_of_a_game("2016", "random", seed):
            if view.role is Role.HUNTER:
                first = reason(view, BOTS["easy"](view, Random(seed)))[0]
                runners = escapes_now(view.table).difference(alibi_cards(view))
                if runners and not isinstance(first, SureArrest):
                    assert first == EscapeLooms(tuple(sorted(runners)), this_round=True)
                    warned += 1
    assert warned


def test_a_hint_stops_only_the_escapes_that_it_has_warned_of():
    both_rounds = 0
    for seed in range(12):
        for view in views_of_a_game("2016", "random", seed):
            facts = reason(view, BOTS["easy"](view, Random(seed)))
            warnings = [fact for fact in facts if isinstance(fact, EscapeLooms)]
            if isinstance(facts[-1], Does) and facts[-1].deed is Deed.STOPS:
                assert set(facts[-1].these) <= {who for each in warnings for who in each.suspects}
            both_rounds += len(warnings) == 2
    assert both_rounds
