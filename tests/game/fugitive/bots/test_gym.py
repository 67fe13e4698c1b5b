"""The trainer's C copy of the game must show the networks what the Python bots show them."""

import shutil
import sys
from random import Random

import numpy as np
import pytest

from coldtrail.game.arena import BotGame
from coldtrail.game.coach import decisions
from coldtrail.game.core import Role
from coldtrail.game.fugitive.bots.hider import Turn
from coldtrail.game.fugitive.bots.learned.agent import Hunt
from coldtrail.game.fugitive.bots.learned.fugitive import Flight
from coldtrail.game.fugitive.bots.outlook import INPUTS
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import Phase, Place
from tests.game.fugitive.test_rulings import guess, last_chance
from tools.fugitive import train
from tools.fugitive.gym import Level
from tools.fugitive.gym.notation import coded, mask, replayed, script

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="needs a Unix C compiler"
)

SAMPLED = slice(22, 44)
"""The part of the Fugitive's sketch that is averaged over imagined hands, and so differs by chance."""


@pytest.fixture(scope="module")
def gym():
    pupils = train.Pupils(np.random.default_rng(0))
    pupils.load(train.SHIPPED)
    return pupils.gym()


def positions(phase):
    for seed, levels in enumerate(
        [("normal", "normal"), ("easy", "hard"), ("easy", "baseline"), ("hard", "hard")]
    ):
        bot_game = BotGame("fugitive", None, *levels, seed, head_start=seed % 3)
        bot_game.finish()
        moments = bot_game.referee.moments
        for each in decisions(FUGITIVE, moments):
            if moments[each.at].table.phase is phase:
                yield moments[each.at].view(each.role), script(moments[: each.at + 1])


def test_both_copies_of_the_fugitive_sketch_a_move_alike(gym):
    gaps = []
    for view, steps in positions(Phase.PLACE):
        theirs, flight = gym.sketches(Role.HIDER, steps), Flight(view, Random(0))
        shared = [move for move in flight.options() if coded(move) in theirs]
        assert {move.card for move in flight.options() if isinstance(move, Place)} <= {
            code >> 48 for code in theirs
        }
        gaps += [np.array(flight.sketch(move)) - theirs[coded(move)] for move in shared]
    assert len(gaps) > 200
    assert np.abs(np.delete(gaps, SAMPLED, axis=1)).max() < 1e-3
    assert np.abs(gaps)[:, SAMPLED].mean(axis=0).max() < 0.05


def test_both_copies_of_the_hard_fugitive_sketch_a_move_alike(gym):
    gaps = []
    for view, steps in positions(Phase.PLACE):
        theirs, turn = gym.sketches(Level.HARD, steps), Turn(view, Random(0))
        ours = {coded(move): turn.sketch(move) for move in turn.moves()}
        gaps += [[ours[code].get(name, 0) for name in INPUTS] - theirs[code] for code in ours.keys() & theirs]
    assert len(gaps) > 200
    assert np.abs(gaps).mean(axis=0).max() < 0.05


def test_both_copies_of_the_agent_sketch_a_guess_alike(gym):
    compared = 0
    for view, steps in positions(Phase.GUESS):
        theirs, hunt = gym.sketches(Role.HUNTER, steps), Hunt(view)
        guesses = [frozenset(guess.cards) for guess in hunt.chances() if mask(guess.cards) in theirs]
        ours = hunt.sketches(guesses, hit=True)[1]
        assert ours == pytest.approx(np.array([theirs[mask(cards)] for cards in guesses]), abs=0.01)
        compared += len(guesses)
    assert compared > 200


def test_the_copies_of_the_yardsticks_are_as_evenly_matched_as_the_real_ones(gym):
    assert 150 < gym.play(Level.BASELINE, Level.BASELINE, 0, 1000, seed=0) < 230


@pytest.mark.parametrize("head_start", range(3))
def test_a_game_of_the_copy_is_legal_and_can_be_taken_up_at_any_decision(gym, head_start):
    moments = replayed(gym.transcribe(Level.HARD, Level.HARD, head_start, seed=1), head_start)
    escapes = [
        gym.roll_out(Level.HARD, script(moments[: each.at + 1]), each.role, games=2, seed=0)
        for each in decisions(FUGITIVE, moments)
    ]
    assert moments[-1].table.over and set(escapes) <= {0, 1, 2} and len(set(escapes)) > 1


def test_a_last_chance_goes_on_in_the_copy_after_it_has_turned_up_a_spade(gym):
    game = last_chance().do(guess("JS"), guess("2H"))
    assert gym.roll_out(Level.HARD, script(game.moments), Role.HUNTER, games=20, seed=0) < 20


def test_a_run_that_was_cut_short_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "STAGES", train.STAGES[:2])
    train.train(5, 0.001, tmp_path, tmp_path / "whole")
    first, second = sorted(tmp_path.glob("stage-*"))
    assert first.read_bytes() != second.read_bytes()
    second.unlink()
    train.train(5, 0.001, tmp_path, tmp_path / "resumed")
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "whole").read_bytes()
