"""Nothing is played that the player did not choose, and the table says what is true."""

import pygame
import pytest

from coldtrail.game.core import Role
from coldtrail.game.fugitive.cards import JOKER, code, parse
from coldtrail.game.fugitive.deduction import Status, case_notes
from coldtrail.game.fugitive.table import Phase
from coldtrail.scenes.fugitive import controls, words
from coldtrail.scenes.fugitive.last_turn import LastTurn
from coldtrail.scenes.fugitive.lesson import LONG_CHASE, LONG_CHASE_PILES
from coldtrail.scenes.fugitive.visible import VisibleCards
from coldtrail.scenes.kit import sound
from coldtrail.scenes.kit.dialog import Answer
from coldtrail.scenes.table.lesson import LessonScene
from coldtrail.sessions import local
from coldtrail.storage.saves import Mode
from tests.scenes.fugitive.positions import action, open_table, position
from tests.scenes.fugitive.test_aids import AGENT_TO_GUESS, click
from tests.scenes.table.tables import lift_curtain, sit

SLOT = (222, 346)


def toasts(driver):
    driver.wait(0.5)
    return [toast.markup for toast in driver.app.toasts.showing]


def card(code):
    return f"card:{parse(code)[0]}"


def near_the_plane():
    """The Fugitive is on 9♠, with a hand that pays for the Joker."""
    tops = {pile: " ".join(map(code, cards)) for pile, cards in LONG_CHASE_PILES.items()}
    referee = position(**tops)
    for step in LONG_CHASE:
        referee.play(referee.due.role, step.action)
    return referee


@pytest.mark.parametrize("pause", [0.1, 1])
def test_tab_and_four_spaces_draw_nothing_however_fast_they_come(driver, pause):
    session = local.against_bot(local.terms("fugitive", "hunter"), "Ada", "easy", seed=2)
    table = sit(driver, session)
    driver.until(lambda: session.state.turn)
    driver.hurried = True
    driver.press("Tab")
    for _ in range(4):
        driver.press("Space")
        driver.wait(pause)
    assert table.acting
    assert table.board_view.moment.table.agent_draws == (0, 0, 0)


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_key_picks_the_focused_pile_and_only_then_does_enter_draw(driver, key):
    table = open_table(driver, position("lay KD, pass"), Role.HUNTER)
    driver.press("Tab", "Right", key)
    driver.settle()
    picked = table.board_view.plan.pile
    driver.press("Enter")
    assert table.state.moments[-2].event == action(picked)


def test_skipping_to_the_last_chance_does_not_spend_it(driver):
    table = open_table(driver, near_the_plane(), Role.HUNTER)
    table.session.play("lay JOKER 10H")
    driver.hurried = True
    driver.press("Tab", *["Enter"] * 6)
    assert table.acting
    assert table.board_view.moment.table.phase is Phase.LAST_CHANCE
    assert table.board_view.plan.action is None
    assert table.prompt().text.startswith("No Spade hideout was face-up")


def test_a_second_click_moves_the_hideout_and_never_adds_a_needless_sprint_card(driver):
    board_view = open_table(driver, position(), Role.HIDER).board_view
    click(driver, "card", "KD QD")
    assert board_view.plan.action == action("lay QD")
    click(driver, "card", "2H")
    assert board_view.plan.action == action("lay QD")
    assert toasts(driver) == ["This run does not need 2♥. To tuck it anyway, press **Bluff**."]
    driver.press("S")
    click(driver, "card", "2H")
    assert board_view.plan.action == action("lay QD 2H")
    assert "A bluff" in board_view.prompt().text
    driver.click(card("JD"), pygame.BUTTON_RIGHT)
    assert board_view.plan.action == action("lay QD JD 2H")


@pytest.mark.parametrize("key", ["Enter", "P"])
def test_a_forced_pass_waits_for_the_player_and_takes_one_press(driver, key):
    table = open_table(driver, position("lay 8C JD QD KD 2C 4C", C="8C 2C 4C", H="QH KH"), Role.HIDER)
    driver.wait(3)
    assert (table.acting, table.prompt().label) == (Role.HIDER, "Pass")
    driver.press(key)
    assert table.state.moments[-1].event == action("pass")


@pytest.mark.parametrize(
    ("named", "reason"),
    [
        ("3H", "3♥ is above every hideout so far."),
        ("JD 3C", "The clues show that J♦ and 3♣ cannot all be hideouts."),
    ],
)
def test_a_guess_that_the_notes_rule_out_is_sent_only_if_the_player_insists(driver, named, reason):
    table = open_table(driver, position(AGENT_TO_GUESS, H="AH 2H 5H 6H"), Role.HUNTER)
    click(driver, "note", named)
    driver.press("Enter", "Enter")
    assert driver.scene.body.startswith(reason)
    driver.press("Esc")
    assert table.acting
    driver.press("Enter")
    driver.wait(1)
    driver.press("Y")
    assert table.state.moments[-1].table.attempts[-1].cards == parse(named)


def test_a_guess_that_can_hit_is_sent_at_once(driver):
    table = open_table(driver, position(AGENT_TO_GUESS), Role.HUNTER)
    click(driver, "note", "KD 3C")
    driver.press("Enter")
    assert table.state.moments[-1].table.attempts[-1].hit


def test_draw_a_card_first_goes_with_the_draw(driver):
    open_table(driver, position("lay KD, pass"), Role.HUNTER)
    click(driver, "note", "KD")
    assert toasts(driver) == [controls.DRAW_FIRST]
    driver.press("1")
    assert toasts(driver) == []


def test_the_notes_never_call_a_card_in_reach_beyond_it():
    visible = VisibleCards(position().moments[-1], Role.HIDER, deductions=True)
    assert {words.note(visible, card, True).split(" ", 1)[1] for card in visible.runs} == {
        "is above every hideout so far."
    }


def test_a_staged_hideout_shows_the_notes_that_it_would_leave(driver):
    table = open_table(driver, position("lay KD"), Role.HIDER)
    click(driver, "card", "2C")
    driver.look()
    foreseen = table.board_view.noted
    assert words.foreseen(foreseen) == "Hideout 2 could be any of **5** cards, from Q♦ to 3♣."
    assert table.board_view.visible.notes.cards[parse("3C")[0]].status is Status.NOT_REACHED
    driver.press("Enter")
    assert foreseen.notes == case_notes(table.state.moments[-1].view(None))


def test_cards_are_dragged_to_the_trail_and_spring_back_with_the_reason(driver):
    board_view = open_table(driver, position(), Role.HIDER).board_view
    driver.drag(card("JOKER"), SLOT)
    assert board_view.plan.action is None
    assert "43 steps" in toasts(driver)[0]
    driver.drag(card("KD"), SLOT, drop=False)
    driver.look()
    driver.mouse(pygame.MOUSEBUTTONUP, SLOT)
    driver.settle()
    driver.drag(card("JD"), SLOT)
    assert board_view.plan.action == action("lay KD JD")


def test_a_card_is_drawn_by_dragging_it_to_the_hand(driver):
    table = open_table(driver, position("lay KD, pass"), Role.HUNTER)
    driver.drag("pile:H", (900, 400))
    driver.settle()
    assert table.board_view.moment.table.agent_draws == (0, 0, 0)
    driver.drag("pile:H", (250, 700))
    driver.settle()
    assert table.board_view.moment.table.agent_draws == (0, 1, 0)


def test_the_other_players_last_turn_stays_marked_through_ones_own(driver):
    moves = f"{AGENT_TO_GUESS}, name 7C, C, lay 4C"
    table = open_table(driver, position(moves), Role.HUNTER)
    driver.press("3")
    driver.settle()
    assert table.board_view.last_turn == LastTurn(piles=("C",), stops=(3,))
    assert open_table(driver, position(moves), Role.HIDER).board_view.last_turn == LastTurn(
        ("H", "H"), named=parse("7C")
    )


@pytest.mark.parametrize(
    ("role", "news"), [(Role.HIDER, "The Joker is in reach"), (Role.HUNTER, "The Joker may be in reach")]
)
def test_the_joker_in_reach_is_seen_and_heard_once(driver, monkeypatch, role, news):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    assert not open_table(driver, position(AGENT_TO_GUESS), role).board_view.dangers()
    board_view = open_table(driver, near_the_plane(), role).board_view
    driver.look()
    assert words.dangers(board_view.visible) == {"joker": news}
    assert heard.count("danger") == 1


def test_on_a_shared_screen_the_agent_does_not_hear_the_fugitives_chance(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    table = open_table(driver, near_the_plane(), *Role, mode=Mode.HOTSEAT)
    lift_curtain(driver)
    driver.until(lambda: table.acting)
    assert table.board_view.dangers() == {"joker"}
    assert "danger" not in heard


def test_the_agents_warning_does_not_depend_on_the_fugitives_secrets():
    for moment in near_the_plane().moments[6:]:
        all_known, own = (
            VisibleCards(each, Role.HUNTER, True) for each in (moment, moment.known_to(Role.HUNTER))
        )
        assert all_known.joker_in_reach == own.joker_in_reach
        assert own.joker_in_reach or not VisibleCards(moment, Role.HIDER, True).joker_in_reach


def test_the_lessons_quiz_does_not_print_its_answer(driver):
    lesson = driver.open(LessonScene(driver.app, "fugitive", lambda: None, Answer("Play", lambda: None)))
    for _ in range(3):
        driver.click("skip")
    driver.press("H")
    driver.settle()
    driver.press("Enter")
    driver.until(lambda: lesson.acting)
    notes = lesson.board_view.visible.notes
    assert lesson.beat.title == "One to go"
    assert not notes.hideouts
    assert sum(notes.cards[each].status is Status.POSSIBLE for each in range(parse("5S")[0], JOKER)) > 4
