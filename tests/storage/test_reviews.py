from pathlib import Path

import pytest

from coldtrail.game.calibration import Calibration, calibration
from coldtrail.storage import reviews
from coldtrail.storage.records import RECORD
from coldtrail.storage.reviews import Review

DATA = Path(__file__).parents[1] / "data"
GAME = RECORD.load(DATA / "jack.ctrail")


@pytest.mark.parametrize("change", [("VERSION", "99.0.0"), ("calibration", lambda _: Calibration({}, {}))])
def test_a_review_lasts_only_as_long_as_the_release_and_the_fit_that_made_it(change, monkeypatch, home):
    reviews.keep(GAME, Review(()))
    assert reviews.kept(GAME) == Review(())
    monkeypatch.setattr(reviews, *change)
    assert reviews.kept(GAME) is None
    reviews.keep(GAME, Review(()))
    assert len(list(home.glob("reviews/*"))) == 2
    reviews.delete(GAME)
    assert not list(home.glob("reviews/*"))


@pytest.mark.parametrize("refitted", ["fugitive", "jack"])
def test_a_refit_discards_only_its_own_games_reviews(refitted, monkeypatch):
    records = {game: RECORD.load(DATA / f"{game}.ctrail") for game in ("fugitive", "jack")}
    for record in records.values():
        reviews.keep(record, Review(()))
    fits = {game: calibration(game) for game in records} | {refitted: Calibration({}, {})}
    monkeypatch.setattr(reviews, "calibration", fits.get)
    assert [game for game, record in records.items() if reviews.kept(record) is None] == [refitted]


def test_a_review_in_a_later_format_is_left_alone_and_a_damaged_one_is_made_again():
    reviews.keep(GAME, Review(()))
    path = reviews.path_for(GAME)
    path.write_bytes(b"coldtrail review 99\n")
    reviews.keep(GAME, Review(()))
    assert path.read_bytes() == b"coldtrail review 99\n"
    path.write_bytes(b"cut")
    reviews.keep(GAME, Review(()))
    assert reviews.kept(GAME) == Review(())
    assert [each.read_bytes() for each in path.parent.glob("*.damaged")] == [b"cut"]
