"""The names that the game gives are shown in the player's language."""

import pytest

from coldtrail.sessions.namesakes import told_apart
from coldtrail.words import catalogues
from coldtrail.words.players import player_name


@pytest.mark.parametrize(
    ("people", "shown"),
    [
        ([("Player", "8f4d-01"), ("Player", "02ab-01")], ["Joueur (8f4d)", "Joueur (02ab)"]),
        ([("Player", "8f4d-01")] * 2, ["Joueur (1)", "Joueur (2)"]),
        ([("Easy bot 1", "8f4d"), ("Player (me)", "02ab")], ["Bot facile 1", "Player (me)"]),
    ],
)
def test_a_given_name_is_translated_and_keeps_what_tells_it_apart(people, shown):
    catalogues.speak("fr")
    assert [*map(player_name, told_apart(people))] == shown
