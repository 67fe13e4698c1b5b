from dataclasses import replace
from random import Random

import pytest

from coldtrail.game.coach import coach
from coldtrail.game.conduct import Cue, Outlook, conduct, feat_outlook, utterance
from coldtrail.game.core import Over
from coldtrail.game.rivals import LADDERS, RIVALS, career
from coldtrail.words.games import wording
from tests.scenes.fugitive.positions import position
from tests.sessions.solo.games import played


def commentary(rival, moments):
    """What is said and shown after each moment."""
    so_far = (moments[: at + 1] for at in range(len(moments)))
    return [(utterance(rival, each, None), feat_outlook(rival, each, won=False)) for each in so_far]


@pytest.mark.parametrize("rival", RIVALS)
def test_two_games_that_look_the_same_from_the_players_seat_get_the_same_lines_and_stars(rival):
    game, theirs = RIVALS[rival], career(RIVALS[rival]).rivals[rival].role
    moments = played(game)[0][:-3]
    middle = moments[len(moments) // 2]
    dealt = (coach(game).imagine(middle, theirs.other, Random(seed)) for seed in range(20))
    other = next(secrets for secrets in dealt if secrets != middle.secrets[theirs])
    twin = [replace(moment, secrets={**moment.secrets, theirs: other}) for moment in moments]
    said = commentary(rival, moments)
    assert said == commentary(rival, twin) == commentary(rival, [m.known_to(theirs.other) for m in moments])
    assert len({each.cue for each, _ in said if each}) > 1


@pytest.mark.parametrize("game", LADDERS)
def test_every_rival_has_lines_of_their_own_for_every_cue(game):
    lines = [wording(game).voices[rival][cue] for rival in LADDERS[game] for cue in Cue]
    every = [line for some in lines for line in some]
    assert all(lines) and len(set(every)) == len(every)


@pytest.mark.parametrize(
    ("rival", "moves", "cue"),
    [
        ("night-porter", "", Cue.GREETING),
        ("night-porter", "lay JD, lay QD, H, H, name KS", Cue.HABIT),
        ("night-porter", "lay JD, lay QD, H, H, name QD", Cue.HIT),
        ("director", "lay JD, lay QD, H, H, name QD KD", Cue.NEAR_MISS),
        ("customs-officer", "lay JD, lay QD, S", Cue.HABIT),
        ("customs-officer", "lay JD, lay QD, H", Cue.GREETING),
    ],
)
def test_a_rival_speaks_on_cue(rival, moves, cue):
    assert utterance(rival, position(moves).moments, None).cue is cue


@pytest.mark.parametrize("rival", RIVALS)
def test_the_last_word_follows_the_result_and_a_failed_feat_stays_failed(rival):
    met, (moments, _) = career(RIVALS[rival]).rivals[rival], played(RIVALS[rival])
    ends = [utterance(rival, moments, Over(winner, "resigned")).cue for winner in (met.role, met.role.other)]
    assert ends == [Cue.WIN, Cue.LOSS]
    failed = [feat_outlook(rival, moments[: at + 1], False) is Outlook.FAILED for at in range(len(moments))]
    assert failed == sorted(failed) and not failed[0]
    assert failed[-1] == (met.feat.aim in conduct(rival).limits and not met.feat.done(moments))
