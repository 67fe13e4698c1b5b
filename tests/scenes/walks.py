"""Walks that between them pass every screen, by clicks. Each yields wherever there is something to read."""

import socket
from functools import partial

from coldtrail.game.core import Role
from coldtrail.game.jack.position import Character
from coldtrail.game.rivals import LADDERS
from coldtrail.net.fair.bodies import TimeControl
from coldtrail.net.peer.effects import Link
from coldtrail.runtime.errors import Trouble
from coldtrail.runtime.files import home
from coldtrail.scenes.jack.last_word import PrivateEscape
from coldtrail.scenes.kit.failure import show_failure
from coldtrail.scenes.kit.widgets import Choice
from coldtrail.scenes.lobby.join import JoinScene
from coldtrail.scenes.shared.game_info import GAME_INFO
from coldtrail.scenes.solo.award import AwardScene
from coldtrail.scenes.solo.table import challenge
from coldtrail.sessions import local
from coldtrail.sessions.solo import first_try
from coldtrail.sessions.solo.medals import MEDALS
from tests.scenes import tour
from tests.scenes.replay.reviewed import reviewed_blunder
from tests.scenes.table import tables
from tests.sessions.online.players import until, wind_up
from tests.sessions.solo.games import short_game

WALKS = {}


def passes(screens, *, in_each_game=False):
    """Enters a walk, with the names of the screens that it must show."""

    def enter(walk):
        name = walk.__name__.replace("_", " ")
        each = (
            {f"{game}, {name}": partial(walk, game) for game in GAME_INFO} if in_each_game else {name: walk}
        )
        for one in each.values():
            one.screens = set(screens.split())
        WALKS.update(each)

    return enter


def visit(driver, screen):
    driver.app.home()
    tour.SCREENS[screen](driver.app)
    driver.settle()
    yield


def click(driver, *ids):
    for id in ids:
        driver.until(lambda id=id: driver.has(id))
        driver.click(id)
        driver.settle()
        yield


def peek(driver, *ids):
    """Open each, and come back."""
    for id in ids:
        yield from click(driver, id)
        driver.scene.close()
        driver.step()


def reach(driver, screen):
    driver.until(lambda: type(driver.scene).__name__ == screen)
    driver.settle()
    yield


def each_option(driver, id):
    choice = driver.widget(id)
    assert isinstance(choice, Choice)
    for value in choice.options:
        driver.choose(id, value)
        driver.settle()
        yield


@passes("Scene Page Setup TitleScene SettingsScene AdvancedScene BotSetup FriendScene HotseatSetup HostSetup")
def menus(driver, club):
    for screen in ("title", "settings", "advanced", "friend", "one screen", "computer"):
        yield from visit(driver, screen)
    for id in ("level", "clock", "pairs", "game"):
        yield from each_option(driver, id)
    yield from visit(driver, "host")
    yield from each_option(driver, "reach")
    driver.scene.port.set("x")
    yield from click(driver, "start")


@passes("LanguageScene")
def languages(driver, club):
    yield from visit(driver, "settings")
    yield from click(driver, "language")


@passes("PastGamesScene Dialog FailureDialog")
def old_games(driver, club):
    driver.step()
    yield from peek(driver, "past")
    yield from visit(driver, "saved games")
    yield from peek(driver, "discard")
    yield from visit(driver, "past games")
    driver.press("Down")
    yield from peek(driver, "delete")
    (home() / "saves" / "broken.save").write_bytes(b"?")
    yield from visit(driver, "title")
    yield from click(driver, "past", "damaged")
    show_failure(driver.app, Trouble(ZeroDivisionError()))
    yield


@passes("ShareScene")
def sharing(driver, club):
    yield from visit(driver, "share")
    driver.click("page")
    yield


@passes("CasesScene CaseTable LaterTryTable")
def cases(driver, club):
    yield from visit(driver, "today")
    yield from visit(driver, "case")
    table = driver.scene
    table.session.resign(table.case.role)
    yield from reach(driver, "ResultScene")
    driver.app.go.today(table.case.day)
    yield from reach(driver, "CasesScene")
    driver.app.go.table(first_try.again(table.case, 0, 0))
    yield from reach(driver, "LaterTryTable")


@passes("CareerScene MedalsScene AwardScene Dialog PuzzlesScene")
def career_and_puzzles(driver, club):
    yield from visit(driver, "puzzles")
    yield from each_option(driver, "game")
    yield from visit(driver, "career")
    for _ in each_option(driver, "game"):
        yield from click(driver, *driver.ids("rival:"))
    yield from click(driver, "medals")
    yield from visit(driver, "career")
    yield from click(driver, "play")
    driver.app.push(AwardScene(driver.app, MEDALS))
    while isinstance(driver.scene, AwardScene):
        driver.settle()
        yield
        driver.click("medal")


@passes("FriendScene MeetingScene RingBanner")
def friends(driver, club):
    driver.app.change_settings(ringing=True)
    yield from visit(driver, "friends")
    yield from peek(driver, driver.ids("remove:")[0])
    yield from click(driver, driver.ids("play:")[0])
    yield from reach(driver, "Dialog")
    for screen in ("meeting", "ring"):
        yield from visit(driver, screen)


@passes("JoinScene ScreenKeyboard NameScene KnockingScene FirstLobbyScene")
def joining(driver, club):
    yield from visit(driver, "name")
    driver.app.change_settings(name="Ada")
    yield from visit(driver, "join")
    driver.type("Ada Bo!")
    yield from click(driver, "join")
    driver.pad("A")
    yield
    driver.app.home()
    hosted = club.open("jack", clock="5+5", pairs=2)
    driver.open(JoinScene(driver.app, hosted.state.online.invite, ask=True))
    yield
    with socket.create_server((tour.LOOPBACK, 0)) as silent:
        driver.scene.knock("enter", f"{tour.LOOPBACK}:{silent.getsockname()[1]}")
        yield
        driver.scene.close()
    driver.scene.knock("enter", hosted.state.online.invite)
    yield from reach(driver, "FirstLobbyScene")
    for screen in ("lobby, sitting out", "invite", "keep the table", "lobby"):
        yield from visit(driver, screen)
    club.enter(driver.scene.session)
    driver.until(lambda: driver.has("ready"))
    yield


@passes("TableView TableScene InviteScene PeopleScene LobbyScene")
def online(driver, club):
    driver.app.change_settings(name="Ada")
    room = club.open()
    host, guest = club.seat(room)
    watcher = club.watch(room)
    driver.app.go.table(host)
    driver.until(lambda: driver.scene.acting)
    guest.online.say("Guest")
    until(lambda: host.state.online.chat)
    yield
    for id in ("invite", "people", "leave", "resign"):
        yield from click(driver, "menu")
        yield from peek(driver, id)
    wind_up(host, guest, watcher)
    yield from reach(driver, "ResultScene")
    yield from click(driver, "lobby")
    yield from peek(driver, "leave")
    for session in (guest, watcher):
        driver.app.push(type(driver.scene)(driver.app, session))
        yield


@passes("TableScene")
def interruptions(driver, club):
    host, guest = club.seat(club.open(clock="5+5"))
    driver.app.go.table(host)
    driver.until(lambda: driver.scene.acting)
    guest.online.adjourn()
    driver.until(lambda: "notice" in driver.widgets)
    yield
    guest.close()
    until(lambda: host.state.online.link is not Link.UP)
    driver.settle()
    yield
    driver.close_window()
    yield


@passes("MatchScene")
def match(driver, club):
    terms = local.terms("fugitive", "hider", clock=TimeControl.parse("3+2"), pairs=1)
    driver.app.go.table(local.against_bot(terms, "Ada", "easy", seed=1))
    table = driver.scene
    for id in ("rematch", "match"):
        driver.until(lambda: driver.scene is table and table.acting)
        yield
        table.session.resign(table.viewer)
        driver.until(lambda: driver.scene is not table and driver.scene.settled)
        yield
        yield from click(driver, id)


@passes("Curtain PrivateEscape")
def one_screen(driver, club):
    yield from visit(driver, "fugitive, hot-seat")
    yield from click(driver, "ready")
    yield from visit(driver, "jack, hot-seat")
    driver.app.push(PrivateEscape(driver.scene, Character.STEALTHY, lambda: None, lambda: True))
    yield


@passes("SoloTable PauseMenu Question Reference FairPlayPanel ResultScene ReplayScene", in_each_game=True)
def table(game, driver, club):
    driver.app.go.bot_pace = 0
    for role in Role:
        yield from visit(driver, f"{game}, {role}")
        table = driver.scene
        driver.until(lambda table=table: table.acting)
        yield
        tables.move(driver, table)
    driver.until(lambda: table.acting)
    yield from peek(driver, "fair-play", "menu", "take-back")
    yield from click(driver, "menu", "resign")
    driver.press("Esc")
    yield from click(driver, "hint")
    driver.until(lambda: "notice" in driver.widgets)
    yield
    driver.press("L")
    yield from reach(driver, "ReplayScene")
    yield from click(driver, "return", "rules")
    yield from each_option(driver, "pages")
    driver.press("Esc")
    table.session.resign(table.viewer.other)
    yield from reach(driver, "ResultScene")
    driver.press("F2")
    yield from reach(driver, "FairPlayPanel")
    yield from visit(driver, f"{game}, replay")
    driver.press("End")
    driver.settle()
    yield


@passes("SoloTable AwardScene ResultScene", in_each_game=True)
def rival(game, driver, club):
    driver.app.go.bot_pace = 0
    challenge(driver.app, game, LADDERS[game][0])
    table = driver.scene
    driver.until(lambda: table.acting)
    yield from click(driver, "hint")
    driver.until(lambda: "notice" in driver.widgets)
    yield
    table.session.resign(table.viewer.other)
    yield from reach(driver, "AwardScene")
    yield from click(driver, "medal")
    driver.app.home()
    yield from visit(driver, "title")
    yield from click(driver, "past")


@passes("ResultScene", in_each_game=True)
def result(game, driver, club):
    yield from visit(driver, f"{game}, result")
    yield from reach(driver, "ResultScene")


@passes("LessonScene", in_each_game=True)
def lesson(game, driver, club):
    yield from visit(driver, f"{game}, lesson")
    lesson = driver.scene
    while lesson.session.beat:
        driver.until(lambda: lesson.beat or not lesson.session.beat)
        yield
        if beat := lesson.beat:
            lesson.session.submit(beat.action) if beat.action else lesson.session.go_on()
    yield from reach(driver, "Dialog")


@passes("PuzzleScene", in_each_game=True)
def puzzle(game, driver, club):
    yield from visit(driver, f"{game}, puzzle")
    yield from click(driver, "hint")


@passes("ReplyScene")
def reply_to_a_mistake(driver, club):
    reviewed_blunder(driver)
    yield
    yield from click(driver, "reply")


@passes("ReplayScene PracticeScene", in_each_game=True)
def review(game, driver, club):
    short_game(game)
    driver.app.go.past_games()
    driver.settle()
    driver.click("replay")
    replay = driver.scene
    replay.switch_coach(True)
    replay.coach.collect = lambda: False  # Or a quick coach would be done before we look.
    yield
    del replay.coach.collect
    driver.settle()
    tables.take_medals(driver)
    yield from each_option(driver, "eyes")
    yield from click(driver, "try")
