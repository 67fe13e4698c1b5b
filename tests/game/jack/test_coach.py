"""The coach judges from the mover's seat, and what it says is true."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.msgpack import decode, encode

from coldtrail.game.arena import BotGame
from coldtrail.game.core import Moment, Role, Secrets
from coldtrail.game.jack import coach
from coldtrail.game.jack.board import HEX
from coldtrail.game.jack.bots import BOTS
from coldtrail.game.jack.bots.effects import Effect, group
from coldtrail.game.jack.bots.learned import belief
from coldtrail.game.jack.bots.learned.belief import Inference, even
from coldtrail.game.jack.bots.learned.foresight import punishment
from coldtrail.game.jack.coach import COACH
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.remarks import Deed, Does, Innocent, Instead, MissedWin, RashGuess, SureEscape
from coldtrail.game.jack.rules import JACK
from coldtrail.game.jack.table import ALIBI_SEAL, Accuse, Escape, ShiftCordon, Swap, Turn, Walk
from tests.game.jack.bots.situations import as_detective, as_jack, named, situation, views_of_a_game

HOLMES, LESTRADE, SMITH = Character.HOLMES, Character.LESTRADE, Character.SMITH


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(coach, "_BUDGET", 6000)


def judge(view, who, *steps):
    return COACH.judge(view, Turn(who, steps), Random(0))


def test_an_escape_loses_nothing_and_passing_it_up_is_named():
    view = as_jack(situation(2, "", "holmes watson gull bert", "holmes", False, holmes="2,5"), "holmes")
    assert judge(view, HOLMES, Escape("NW")).loss == 0
    missed = judge(view, HOLMES, Walk(HEX["4,5"]))
    assert missed.chance == 1 and missed.loss > 0.5 and missed.best.escapes
    assert missed.comment == (MissedWin(SureEscape(HOLMES, "NW"), ability_first=False),)


def test_a_guess_is_judged_by_its_odds_and_accusing_an_alibi_by_none():
    table = situation(3, "", "holmes watson gull bert", "smith gull bert lestrade")
    guess = judge(as_detective(table), HOLMES, Accuse(SMITH))
    assert guess.chance - guess.loss == pytest.approx(0.25)
    assert guess.comment[0] == RashGuess(SMITH, suspects=4)
    folly = judge(as_detective(table, alibis="smith"), HOLMES, Accuse(SMITH))
    assert folly.loss == folly.chance and folly.comment[0] == Innocent(SMITH)


def test_leaving_an_exit_open_costs_much_and_names_who_could_leave():
    view = as_detective(situation(5, "smith gull bert", "lestrade", "holmes goodley", holmes="10,11"))
    careless = judge(view, LESTRADE, Walk(HEX["4,11"]), ShiftCordon("NE", "NW"))
    assert careless.loss > 0.15
    assert careless.comment == (
        Does(LESTRADE, Deed.LEAVES_EXIT, (HOLMES,)),
        Instead(Does(LESTRADE, Deed.STOPS, (HOLMES,)), same_card=True),
    )


def test_every_turn_of_a_game_gets_a_legal_best_turn_and_a_comment_that_can_be_stored():
    for view in views_of_a_game("2016", "easy", 1):
        verdict = COACH.judge(view, BOTS["random"](view, Random(1)), Random(0))
        JACK.decide(view, verdict.best)
        assert 0 <= verdict.loss <= verdict.chance <= 1
        assert decode(encode(verdict.comment), type=COACH.comment_type) == verdict.comment != ()


def test_imagined_secrets_fit_what_the_player_knows_and_are_not_just_the_truth():
    bot_game = BotGame("jack", None, "easy", "easy", 2)
    bot_game.finish()
    jacks = set()
    for seed, moment in enumerate(bot_game.referee.moments[3:-1]):
        for role in Role:
            imagined = COACH.imagine(moment, role, Random(seed))
            assert len(set(imagined.drawn)) == len(moment.secrets[role.other].drawn)
            assert not set(imagined.drawn) & set(moment.secrets[role].drawn)
        assert imagined.drawn[0] in moment.table.suspects
        assert imagined.sealed == {ALIBI_SEAL: imagined.drawn[:1]}
        jacks.add(imagined.drawn[0])
    assert len(jacks) > 1


def test_only_a_masters_decision_loads_numpy():
    program = (
        "import sys; from coldtrail.game import arena;"
        "from coldtrail.game.jack import career, coach, puzzles;"
        "next(arena.BotGame('jack', None, 'hard', 'normal', 0).decisions());"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_turn_that_looks_harmless_is_shown_its_punishment():
    table = situation(3, "gull watson", "holmes bert", "smith", smith="6,5", bert="4,7")
    reply, harm = punishment(as_jack(table, "smith"), Turn(HOLMES, (Walk(HEX["6,13"]),)), SMITH, Random(0))
    assert harm == Does(HOLMES, Deed.LETS_ACCUSE, (Character.BERT,))
    assert reply.turns[-1].steps[-1] == Accuse(SMITH)


@pytest.mark.parametrize("jack", [HOLMES, Character.GOODLEY])
def test_the_escape_that_was_left_open_is_played_out_whoever_jack_really_was(jack):
    table = situation(5, "smith gull bert", "lestrade", "holmes goodley", holmes="10,11")
    played = Turn(LESTRADE, (Walk(HEX["4,11"]), ShiftCordon("NE", "NW")))
    reply = COACH.judge(as_detective(table), played, Random(0)).reply
    moment = Moment(None, table, {Role.HIDER: Secrets((jack,)), Role.HUNTER: Secrets()})
    start, first, *_, last = COACH.play_out(moment, played, reply)
    assert start.secrets[Role.HIDER].drawn == (HOLMES,)
    assert first.event == played and last.event.escapes and last.table.unmasked is HOLMES


def test_a_turn_that_lets_the_chief_suspect_escape_is_promised_only_the_rest(monkeypatch):
    table = situation(3, "", "gull holmes watson smith", "holmes bert goodley", False, holmes="2,5")
    view, played = as_detective(table), Turn(Character.GULL, (Swap(SMITH),))
    assert group(Effect.of(view, played).sure_exits) == (HOLMES,)
    weights = np.array([1 + 7 * (who is HOLMES) for who in Character]) * even(view)
    monkeypatch.setattr(belief, "inferred", lambda *_: Inference(weights / weights.sum(), 0))
    verdict = COACH.judge(view, played, Random(0))
    assert verdict.chance - verdict.loss < 0.21
    assert verdict.comment[0] == Does(Character.GULL, Deed.LEAVES_EXIT, (HOLMES,))


def test_when_two_of_three_suspects_can_escape_the_detective_is_promised_a_third_at_most(monkeypatch):
    places = {"holmes": "2,5", "watson": "10,11"}
    table = situation(3, "", "gull holmes watson smith", "holmes watson goodley", False, **places)
    view = as_detective(table)
    played = Turn(Character.GULL, (Swap(SMITH),))
    assert group(Effect.of(view, played).sure_exits) == named("holmes watson")
    sure_of_goodley = Inference(
        np.array([0.1 + (who is Character.GOODLEY) for who in Character]) * even(view), 0
    )
    monkeypatch.setattr(belief, "inferred", lambda *_: sure_of_goodley)
    verdict = COACH.judge(view, played, Random(0))
    assert verdict.chance - verdict.loss == pytest.approx(1 / 3)
