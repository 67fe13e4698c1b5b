from itertools import pairwise
from random import Random

import pytest
from msgspec.msgpack import decode, encode

from coldtrail.game.arena import BotGame
from coldtrail.game.coach import decisions
from coldtrail.game.core import Deal, Role
from coldtrail.game.fugitive.bots import learned, master
from coldtrail.game.fugitive.bots.learned import reasons
from coldtrail.game.fugitive.cards import JOKER, parse
from coldtrail.game.fugitive.coach import COACH
from coldtrail.game.fugitive.deduction.worlds import fugitive_behind, recast
from coldtrail.game.fugitive.remarks import Idea, Odds, Point, Prospect, TrailKnown
from coldtrail.game.fugitive.rules import FUGITIVE
from coldtrail.game.fugitive.table import Draw, Pass, Place
from tests.game.fugitive.test_rulings import Game, guess, place
from tests.game.fugitive.wild import wild_game


def finished(seed):
    *_, game = wild_game(seed)
    return game.moments


def assert_honest(moments):
    """Each move passes the audit, and no card is dealt twice or from the wrong pile."""
    for before, after in pairwise(moments):
        if isinstance(after.event, Deal):
            assert after.secrets[after.event.role].drawn[-1] in FUGITIVE.piles[after.event.pile]
        elif before.table.asked:
            assert set(FUGITIVE.answer(before.view(Role.HIDER)).event.found) == set(after.event.found)
    for each in decisions(FUGITIVE, moments):
        FUGITIVE.check(moments[each.at].view(each.role), each.move)
    drawn = [card for known in moments[-1].secrets.values() for card in known.drawn]
    assert len(drawn) == len(set(drawn))


@pytest.mark.parametrize("seed", range(3))
def test_any_legal_move_gets_a_chance_a_legal_best_move_and_a_comment_that_can_be_stored(seed):
    moments = finished(seed)
    for each in list(decisions(FUGITIVE, moments))[:45]:
        view = moments[each.at].view(each.role)
        judgement = COACH.judge(view, COACH.action(each.move), Random(0))
        assert 0 <= judgement.loss <= judgement.chance <= 1
        FUGITIVE.decide(view, judgement.best)
        assert decode(encode(judgement.comment), type=COACH.comment_type) == judgement.comment != ()


def test_the_coach_judges_alike_whatever_turned_out_to_be_hidden():
    lucky, unlucky = (Game().do(place(first), place("AC")).draw("S") for first in ("QD", "KD"))
    assert (
        len({COACH.judge(game.view(Role.HUNTER), guess("QD"), Random(0)) for game in (lucky, unlucky)}) == 1
    )


def test_passing_up_a_certain_catch_is_a_loss_and_taking_it_is_none():
    game = Game("AC 9C KC").do(place("JD"), place("AC")).draw("C").guess("QD")
    view = game.draw("S").do(Pass()).draw("S").guess("KD").draw("S").do(Pass()).draw("S").view(Role.HUNTER)
    wasted, taken = (COACH.judge(view, guess(cards), Random(0)) for cards in ("QD", "AC JD"))
    assert wasted.chance == taken.chance == pytest.approx(1)
    assert (wasted.best, taken.loss) == (guess("JD AC"), 0)
    assert wasted.loss > 0
    assert wasted.comment == (
        Point(Idea.ALREADY_RULED_OUT, parse("QD")),
        Prospect(parse("JD AC"), Odds.SURE, wins=True),
    )


def test_no_draw_of_the_agents_is_taken_for_a_certain_loss(monkeypatch):
    monkeypatch.setattr(learned.Hunt, "chances", lambda *_: {Draw("C"): 0.1, Draw("S"): 0.0})
    view = Game().do(place("JD"), place("AC")).view(Role.HUNTER)
    assert COACH.rate(view, Draw("S"), Random(0))[1].played.most == 1


def test_the_masters_own_first_hideouts_are_never_faulted():
    view = Game().view(Role.HIDER)
    openings = {master(view, Random(seed)) for seed in range(8)}
    assert len({move.card for move in openings}) > 1
    assert all(COACH.judge(view, move, Random(0)).best.card == move.card for move in openings)


def test_burning_the_hand_on_the_first_hideout_is_faulted():
    view, burning = Game().view(Role.HIDER), place("JD QD KD AC 2C 3C AH 2H")
    _, rating = COACH.rate(view, burning, Random(0))
    assert rating.played.rated < rating.best.rated / 2
    judged = COACH.judge(view, burning, Random(0))
    assert judged.loss > judged.chance / 2
    assert judged.comment == learned.study(view, Random(0)).fault(burning, judged.best)


@pytest.mark.parametrize("role", Role)
def test_an_imagined_opponent_could_honestly_have_played_the_same_game(role):
    changed = 0
    for seed in range(12):
        moments = finished(seed)
        moments = moments[: len(moments) * 2 // 3]
        imagined = recast(moments, role.other, COACH.imagine(moments[-1], role, Random(seed)))
        assert_honest(imagined)
        changed += imagined[-1].secrets != moments[-1].secrets
    assert changed > 6


def punished(role, seed):
    """For each mistake of a role: the game up to it, the judgement, and the reply played out."""
    bot_game = BotGame("fugitive", None, "easy", "easy", seed, head_start=1)
    bot_game.finish()
    moments = bot_game.referee.moments
    for each in (each for each in decisions(FUGITIVE, moments) if each.role is role):
        moment, played = moments[each.at], COACH.action(each.move)
        if (judged := COACH.judge(moment.view(role), played, Random(0))).reply:
            line = COACH.play_out(moment, played, decode(encode(judged.reply), type=COACH.reply_type))
            yield moments[: each.at + 1], judged, line


def test_the_agents_reply_is_played_out_on_the_real_cards_and_turns_up_a_hideout():
    past, _, (start, *line) = next(each for seed in range(10) for each in punished(Role.HIDER, seed))
    assert start == past[-1] and line[-1].event.found
    assert_honest([*past, *line])


def test_the_fugitives_reply_is_played_out_on_cards_that_fit_the_agents_clues():
    laid = []
    for past, _, (start, *line) in (each for seed in range(2, 5) for each in punished(Role.HUNTER, seed)):
        assert start.view(Role.HUNTER) == past[-1].view(Role.HUNTER)
        assert_honest([*recast(past, Role.HIDER, start.secrets[Role.HIDER]), *line])
        assert not line[-1].table.over or line[-1].table.over.winner is Role.HIDER
        laid.append(len(line[-1].table.trail) - len(start.table.trail))
        assert laid[-1] == 1 or line[-1].table.over
    assert 1 in laid


def test_a_guess_that_cannot_hit_is_never_called_a_clue():
    game = Game("AC 9C KC").do(place("JD"), place("AC")).draw("C").guess("QD").draw("S").do(Pass())
    position = learned.study(game.draw("S").view(Role.HUNTER), Random(0))
    assert position.reason(guess("QD")) == (Point(Idea.ALREADY_RULED_OUT, parse("QD")),)


def test_a_trail_that_no_hand_could_have_paid_for_has_no_world():
    view = Game().do(place("AC QD"), place("3C JD")).view(Role.HUNTER)
    assert fugitive_behind(view, (0, *parse("2C 7C")), Random(0))
    five = Game().do(place("2C JD QD KD AH 2H"), Pass()).view(Role.HUNTER)
    assert fugitive_behind(five, (0, *parse("10C")), Random(0))
    seven = Game().do(place("2C JD QD KD AC 3C AH 2H"), Pass()).view(Role.HUNTER)
    # Seven cards could add fourteen steps, but two of them must be J♦ and K♦, which add one each.
    assert fugitive_behind(seven, (0, *parse("QC")), Random(0))
    assert fugitive_behind(seven, (0, *parse("KC")), Random(0)) is None


def test_a_joker_played_too_soon_is_told_by_how_much_of_the_trail_was_known():
    game = Game("AC 9C KC").do(place("JD"), place("AC")).draw("C").guess("JD").draw("S")
    seen = reasons.Reading(0.36, ())
    flaw, _ = reasons.against_move(game.view(Role.HIDER), Place(JOKER), Pass(), seen, seen)
    assert flaw == TrailKnown(known=1, hideouts=2, probably_caught=False)
