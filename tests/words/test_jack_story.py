"""The log's words."""

from dataclasses import replace

import pytest

from coldtrail.game.core import Moment
from coldtrail.game.jack.board import HEX, MANHOLES, POSTS, hexes
from coldtrail.game.jack.position import Character
from coldtrail.game.jack.rules import JACK
from coldtrail.game.jack.table import Aim, ShiftLamp, Swap, Turn, Walk, Witnessed
from coldtrail.words import catalogues
from coldtrail.words.games import wording
from coldtrail.words.jack.names import quarter
from tests.game.jack.bots.situations import situation


def told(table, event):
    return [line.text for line in wording(JACK.name).tell(table, Moment(event, JACK.apply(table, event), {}))]


def test_the_log_says_where_things_went_and_who_was_cleared():
    table = situation(1, "holmes watson gull", "smith", "smith gull goodley")
    turn = Turn(Character.SMITH, (Walk(HEX["12,9"]), ShiftLamp(HEX["7,6"], HEX["7,14"])))
    assert told(table, turn) == [
        "**Smith** goes east by the sewers, then moves the inner north-east gaslight to the south"
    ]
    assert told(replace(table, played=table.cards), Witnessed(True))[0] == (
        "Jack is **seen**: Goodley and Gull cleared"
    )


def test_no_two_posts_or_manholes_have_one_name():
    for places in (POSTS, *MANHOLES.values()):
        assert len(set(map(quarter, hexes(places)))) == places.bit_count()


def test_the_lantern_stays_watsons_when_another_moves_him():
    table = situation(1, "holmes watson smith", "gull", "smith gull goodley")
    assert told(table, Turn(Character.GULL, (Swap(Character.WATSON), Aim("N")))) == [
        "**Gull** swaps places with Watson, then has him aim his lantern north"
    ]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "The Detective accused Inspector Lestrade, but Jack was Sergeant Goodley."),
        ("fr", "Le Détective a accusé l’inspecteur Lestrade, mais Jack était le sergent Goodley."),
        ("es", "La acusación recayó en el inspector Lestrade, pero Jack era el sargento Goodley."),
    ],
)
def test_a_title_has_its_article_within_a_sentence(code, said):
    catalogues.speak(code)
    table = situation(1, "holmes watson gull", "smith", "smith gull goodley")
    ended = replace(table, accused=Character.LESTRADE, unmasked=Character.GOODLEY)
    assert wording(JACK.name).why(ended) == said
