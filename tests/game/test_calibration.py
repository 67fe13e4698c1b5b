from math import log

import pytest

from coldtrail.game.calibration import Calibration, Estimate, Rating, Scale

DOUBTING = Calibration({"seat": Scale()}, {"kind": 0.2})


@pytest.mark.parametrize(
    ("best", "played", "stated"),
    [
        (Estimate(0.7), Estimate(0.5), (0.7, 0.1)),
        (Estimate(0.7), Estimate.exactly(0.5), (0.7, 0.2)),
        (Estimate.exactly(1), Estimate(0.8), (1, 0.2)),
        (Estimate.exactly(0.7), Estimate(0.5), (0.7, 0.1)),
        (Estimate(0.7), Estimate(0.5, most=0.25), (0.7, 0.45)),
        (Estimate(0.7, most=0.25), Estimate(0.5), (0.5, 0)),
    ],
)
def test_a_gap_between_ratings_is_doubted_and_a_known_bound_is_not(best, played, stated):
    assert DOUBTING.stated(Rating(best, played, 1, "seat", "kind")) == pytest.approx(stated)


@pytest.mark.parametrize(
    ("best", "played", "stated"),
    [
        (Estimate(0.7), Estimate(0.5), (0.6, 0)),
        (Estimate(0.7), Estimate(0.1), (0.7, 0.45)),
        (Estimate.exactly(1), Estimate(0.9), (1, 0.1)),
    ],
)
def test_no_loss_below_the_floor_is_stated_unless_a_sure_win_was_passed_up(best, played, stated):
    fit = Calibration({"seat": Scale(floor=0.15)}, DOUBTING.doubts)
    assert fit.stated(Rating(best, played, 1, "seat", "kind")) == pytest.approx(stated)


def test_the_ending_shifts_the_odds_only_where_the_search_sees_the_end():
    scale, even = Scale(ending=log(3)), Estimate(0.5)
    assert (scale.chance(even, 7), scale.chance(even, 7, sees_the_end=True)) == pytest.approx((0.5, 0.75))
