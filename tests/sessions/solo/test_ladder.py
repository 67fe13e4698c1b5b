from dataclasses import replace
from datetime import date, timedelta

import pytest

from coldtrail import assets
from coldtrail.game.catalog import GAMES
from coldtrail.game.core import Role
from coldtrail.game.rivals import LADDERS, Bonus, career
from coldtrail.sessions.solo import ladder, medals
from coldtrail.storage.career import Effort, Progress, Standing
from tests.sessions.solo.games import played


def outcome(game, bot, won=True, token="game"):
    rival = career(game).rivals.get(bot)
    return ladder.Outcome(game, token, bot, rival.role.other if rival else Role.HUNTER, won, played(game)[0])


@pytest.mark.parametrize("game", GAMES)
def test_every_rival_has_a_bot_and_a_portrait_and_a_ladder_has_both_roles(game):
    rivals = career(game).rivals
    assert set(rivals) == set(LADDERS[game]) and {rival.role for rival in rivals.values()} == set(Role)
    assert len({assets.read(f"svg/rival-{key}.svg") for key in rivals}) == len(rivals)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_win_opens_the_next_rival(game):
    progress = Progress()
    for key in LADDERS[game]:
        assert [other for other in LADDERS[game] if ladder.is_open(progress, game, other)][-1] == key
        ladder.credit(progress, outcome(game, key, won=False))
        assert ladder.next_rival(progress, game) == key and progress.against(key).stars == 0
        ladder.credit(progress, outcome(game, key))
    assert ladder.next_rival(progress, game) is None


def test_a_locked_rival_gives_no_stars():
    progress = Progress()
    assert ladder.credit(progress, outcome("jack", "commissioner")).after is None and not progress.rivals


def test_a_hint_costs_a_star_and_points_which_a_later_game_can_win():
    progress = Progress()
    ladder.note_hint(progress, "hinted")
    hinted = ladder.credit(progress, outcome("jack", "lamplighter", token="hinted"))
    unaided = ladder.credit(progress, outcome("jack", "lamplighter"))
    assert (hinted.after.unaided, unaided.after.unaided) == (False, True)
    assert (unaided.total - hinted.total, unaided.best_before) == (ladder.UNAIDED_POINTS, hinted.total)
    ladder.credit(progress, outcome("jack", "lamplighter", won=False, token="hinted"))
    assert progress.against("lamplighter") == unaided.after


def test_a_win_over_a_stronger_bot_scores_more():
    totals = [ladder.credit(Progress(), outcome("fugitive", level)).total for level in ladder.LEVEL_RUNGS]
    assert totals == sorted(set(totals))


def test_a_newcomer_has_no_medal_and_all_twelve_can_be_won():
    assert medals.held(Progress()) == []
    veteran = Progress(
        rivals={key: Standing(True, True) for keys in LADDERS.values() for key in keys},
        bests={"jack hider": 2500},
        roles_won={ladder.role_key(game, role) for game in GAMES for role in Role},
        puzzles={str(number): Effort(3, solved=True) for number in range(20)},
        dailies={date(2026, 12, 28) + timedelta(days): Effort(1, solved=True) for days in range(7)},
        reviewed=True,
    )
    assert [medal.key for medal in medals.MEDALS if not medal.won(veteran)] == ["marks"]
    veteran.rivals["mudlark"].feat = True
    assert len(medals.held(veteran)) == 12


def test_stars_won_when_the_aviator_came_before_the_customs_officer_are_kept():
    beaten = ("night-porter", "joyrider", "cub-reporter", "card-sharp", "countess", "aviator")
    progress = Progress(rivals={key: Standing(True, True, True) for key in beaten})
    assert ladder.stars(progress, "fugitive") == 18 and ladder.is_open(progress, "fugitive", "aviator")
    assert ladder.next_rival(progress, "fugitive") == "customs-officer"


@pytest.mark.parametrize(
    ("bot", "role", "worth"),
    [
        ("master", Role.HIDER, [2000, 2000, 1500]),
        ("easy", Role.HIDER, [500, 500, 250]),
        ("master", Role.HUNTER, [2000, 2000, 2000]),
        ("cub-reporter", Role.HIDER, [750, 750, 750]),
    ],
)
def test_choosing_more_than_the_even_head_start_makes_the_fugitives_win_worth_less(bot, role, worth):
    wins = (replace(outcome("fugitive", bot), role=role, head_start=cards) for cards in range(3))
    points = (each for win in wins for each in ladder.credit(Progress(), win).points)
    assert [each.amount for each in points if Bonus.WIN in each] == worth


@pytest.mark.parametrize("game", GAMES)
def test_a_loss_scores_only_if_it_was_played_out(game):
    def score(moments):
        return ladder.credit(Progress(), ladder.Outcome(game, "", "easy", Role.HIDER, False, moments)).total

    moments = played(game)[0]
    assert score(moments) > 0 == score(moments[:-1])
