"""Local sessions: their clocks, matches and bots, and what a file's trouble costs."""

import errno
import json
import os
import time
from concurrent.futures import Future

import pytest
from filelock import FileLock
from msgspec.structs import replace

from coldtrail.cli.outcome import in_json, in_words
from coldtrail.game.bots import DEFAULT_LEVEL, Outsider
from coldtrail.game.core import OUT_OF_TIME, Over, Role
from coldtrail.game.fugitive.table import Pass, Place
from coldtrail.net.fair.bodies import GUEST, HOST, Open, TimeControl
from coldtrail.net.fair.game import Game
from coldtrail.net.fair.verdict import Ending, Verdict
from coldtrail.runtime import errors
from coldtrail.runtime.files import DamagedFileError
from coldtrail.sessions import bot_player, local, save_file
from coldtrail.sessions.problems import Unfiled, Unsaved
from coldtrail.sessions.save_file import SaveFile, now
from coldtrail.storage import history, saves
from coldtrail.storage.saves import SAVE, Mode, save_paths, saved_games
from coldtrail.words.failures import trouble_in_words
from tests.net.fair.duel import Duel

PATIENCE_SECONDS = 60
FUGITIVE = local.terms("fugitive", "hider")
NAMES = ("Ada", "Bea")


def until(session, reached):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not reached(state := session.state):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return state


def settled(session):
    """The state once all that was asked of the session is done."""
    session.save().result(PATIENCE_SECONDS)
    return session.state


def answered(outcome):
    future = Future()
    (future.set_exception if isinstance(outcome, Exception) else future.set_result)(outcome)
    return future


@pytest.fixture
def opened():
    sessions = []

    def opened(session):
        sessions.append(session)
        settled(session)
        return session

    yield opened
    for session in sessions:
        session.close()


@pytest.fixture
def resumed(opened):
    def resumed(session):
        session.close()
        [path] = save_paths()
        return opened(local.start(SaveFile.restore(path)))

    return resumed


@pytest.fixture(autouse=True)
def thoughts(monkeypatch):
    """Bots think in this process. The arguments of each thought are kept."""
    thoughts = []

    def think(function, *arguments):
        thoughts.append(arguments)
        return answered(function(*arguments))

    monkeypatch.setattr(bot_player, "think", think)
    return thoughts


def refuse(number):
    def refused(*_, **__):
        raise OSError(number, os.strerror(number))

    return refused


class TestFiles:
    def test_leaving_on_a_full_disk_says_so_and_works_once_there_is_room(self, opened, resumed, monkeypatch):
        session = opened(local.hotseat(FUGITIVE, NAMES, seed=1))
        with monkeypatch.context() as disk:
            disk.setattr(saves, "write_private", refuse(errno.ENOSPC))
            session.submit(Place(1, ()))
            assert session.save().result().error.errno == errno.ENOSPC
            assert not session.state.saved and not session.state.warning.holds_moves
        assert session.save().result() is None
        assert (session.state.saved, session.state.warning) == (True, None)
        assert resumed(session).state.head == session.state.head

    def test_a_folder_of_records_that_cannot_be_written_costs_only_the_record(self, opened, resumed, home):
        home.mkdir()
        history.folder().touch()
        session = opened(local.hotseat(FUGITIVE, NAMES))
        session.resign(Role.HIDER)
        state = settled(session)
        assert (state.report.verdict, state.saved) == (Verdict.VERIFIED, True)
        assert isinstance(state.warning, Unfiled)
        session.close()
        history.folder().unlink()
        assert resumed(session).state.record_path.exists()
        assert save_paths() == []

    def test_a_game_in_a_read_only_home_goes_on(self, opened, resumed, monkeypatch):
        session = opened(local.hotseat(FUGITIVE, NAMES))
        monkeypatch.setattr(FileLock, "_acquire", refuse(errno.EROFS))
        monkeypatch.setattr(saves, "write_private", refuse(errno.EROFS))
        assert len(saved_games()[0]) == 1
        session = resumed(session)
        session.submit(Place(1, ()))
        assert isinstance(settled(session).warning, Unsaved)
        assert len(session.state.moments[-1].table.trail) == 2

    def test_a_copy_opened_with_no_lock_never_writes_over_newer_play(self, opened, resumed, monkeypatch):
        session = opened(local.hotseat(FUGITIVE, NAMES))
        [path] = save_paths()
        with monkeypatch.context() as disk:
            disk.setattr(FileLock, "_acquire", refuse(errno.EROFS))
            stale = SaveFile.restore(path)
        session.submit(Place(1, ()))
        session.close()
        stale.game.chooser.play(Place(2, ()))
        assert not stale.keep() and stale.unsaved == Unsaved(None)
        assert resumed(session).state.head == session.state.head

    @pytest.mark.parametrize("bot", ["grandmaster", "os:abort", ""])
    def test_a_save_that_names_an_unknown_bot_is_refused_and_kept(self, opened, bot):
        opened(local.against_bot(FUGITIVE, "Ada")).close()
        [path] = save_paths()
        save = SAVE.load(path)
        path.write_bytes(
            SAVE.encode(replace(save, seats=(save.seats[HOST], replace(save.seats[GUEST], bot=bot))))
        )
        with pytest.raises(DamagedFileError, match="UNKNOWN_BOT"):
            SaveFile.restore(path)
        assert len(saved_games()[0]) == 1

    @pytest.mark.parametrize("field", ["token", "filed"])
    def test_a_save_cannot_name_a_record_outside_the_folder(self, opened, field):
        opened(local.hotseat(FUGITIVE, NAMES)).close()
        [path] = save_paths()
        path.write_bytes(SAVE.encode(replace(SAVE.load(path), **{field: "/../../profile.key"})))
        with pytest.raises(DamagedFileError):
            SaveFile.restore(path)

    @pytest.mark.parametrize("written", [saves.PLUG_IN, DEFAULT_LEVEL], ids=["now", "by 2.0.0"])
    def test_a_save_never_names_code_to_load_so_a_plug_in_is_asked_for_again(
        self, opened, written, monkeypatch
    ):
        mine = Outsider("mine.bots:sly")
        monkeypatch.setattr(f"{SaveFile.__module__}.PLUG_IN", written)
        opened(local.against_bot(FUGITIVE, "Ada", mine)).close()
        [path] = save_paths()
        assert b"sly" not in path.read_bytes().lower()
        for offered in (None, "hard", "mine.bots:sly"):
            with pytest.raises(saves.BotNeededError):
                SaveFile.restore(path, offered)
        assert opened(local.start(SaveFile.restore(path, mine))).state.bots == {Role.HUNTER: mine}

    def test_listing_saves_never_waits_for_one_that_is_being_played(self, opened, monkeypatch):
        opened(local.hotseat(FUGITIVE, NAMES))
        monkeypatch.setattr(time, "sleep", pytest.fail)
        assert saved_games() == ([], [])

    def test_closing_without_waiting_lets_go_of_the_save(self, opened):
        session = opened(local.hotseat(FUGITIVE, NAMES))
        session.close_soon()
        until(session, lambda _: saved_games()[0])

    def test_a_proved_win_counts_as_soon_as_its_winner_leaves_and_can_still_be_verified(self):
        duel = Duel("jack").until(lambda owed: owed.kind is Open)
        winner = duel.owing
        file = SaveFile(Mode.HOST, Game(winner.public, [winner]))
        file.game.proceed(now())
        file.put_away()
        assert [game.summary.winner for game in history.past_games()[0]] == [winner.role]
        again, loser = SaveFile.restore(file.slot.path), duel.seats[1 - winner.number]
        loser.public.receive(winner.public.log.entries[-1].raw)
        again.game.take(loser.proceed())
        again.game.proceed(now())
        again.keep()
        assert [game.summary.verdict for game in history.past_games()[0]] == [Verdict.VERIFIED]

    def test_practice_leaves_no_save_or_record_and_has_both_hands(self, opened):
        moments = local.turn_to_practice(opened(local.against_bot(FUGITIVE, "Ada"))).result()
        assert (set(moments[-1].secrets), save_paths(), history.past_games()) == (set(Role), [], ([], []))


class TestBots:
    @pytest.mark.parametrize(
        ("outcome", "tries", "words"),
        [(EOFError(), 3, "kept stopping"), (Pass(), 1, "illegal move"), (KeyError("K♦"), 1, "went wrong")],
    )
    def test_a_bot_that_fails_is_given_up_on_with_the_game_saved(
        self, opened, monkeypatch, outcome, tries, words
    ):
        asked, troubles = [], []
        monkeypatch.setattr(bot_player, "RETRY_SECONDS", 0)
        monkeypatch.setattr(bot_player, "think", lambda *job: asked.append(job) or answered(outcome))
        with errors.listening(troubles.append):
            session = opened(local.against_bot(local.terms("fugitive", "hunter"), "Ada"))
            until(session, lambda state: state.failure)
            state = settled(session)
        assert words in trouble_in_words(state.failure)
        assert (troubles, len(asked), state.saved) == ([state.failure], tries, True)

    @pytest.mark.parametrize(("clock", "effort"), [(None, 1), (TimeControl(30_000, 0), 0.5)])
    def test_a_bot_short_of_time_does_less_work(self, opened, thoughts, clock, effort):
        session = opened(local.against_bot(local.terms("fugitive", "hunter", clock=clock), "Ada", "easy"))
        until(session, lambda state: state.turn)
        assert thoughts[0][-1] == effort

    def test_a_rematch_takes_a_name_that_was_changed_since(self, opened):
        session = opened(local.against_bot(FUGITIVE, "Ada", "easy"))
        session.resign(Role.HIDER)
        session.rename("Lovelace")
        session.rematch()
        state = settled(session)
        assert (state.names[Role.HUNTER], state.score) == ("Lovelace", {Role.HIDER: 1, Role.HUNTER: 0})


class TestClocks:
    def test_a_player_who_sits_loses_on_time(self, opened):
        session = opened(local.hotseat(local.terms("fugitive", "hider", clock=TimeControl(100, 0)), NAMES))
        report = until(session, lambda state: state.report).report
        assert (report.verdict, report.over) == (Verdict.VERIFIED, Over(Role.HUNTER, OUT_OF_TIME))
        assert "The Fugitive ran out of time." in in_words(report)

    def test_a_running_clock_is_saved_again_without_news_for_the_screen(self, opened, monkeypatch):
        monkeypatch.setattr(save_file, "REFRESH_SECONDS", 0)
        terms = local.terms("fugitive", "hider", clock=TimeControl(600_000, 0))
        session = opened(local.hotseat(terms, NAMES))
        shown, [path] = session.state, save_paths()
        before = sum(SAVE.load(path).clock.left_ms)
        until(session, lambda _: sum(SAVE.load(path).clock.left_ms) < before - 1500)
        assert session.state is shown

    def test_a_bots_pace_costs_it_time(self, opened):
        terms = local.terms("fugitive", "hider", clock=TimeControl(200, 0))
        report = until(opened(local.demo(terms, "easy", pace=30)), lambda state: state.report).report
        assert (report.ending, report.over.winner) == (Ending.TIME, Role.HUNTER)

    def test_a_clock_stands_while_the_screen_holds_it_and_survives_a_resume(self, opened):
        session = opened(
            local.hotseat(local.terms("fugitive", "hider", clock=TimeControl(600_000, 0)), NAMES)
        )
        time.sleep(0.02)
        session.hold_clock(True)
        dials = settled(session).clock
        left = dials.left(Role.HIDER, time.monotonic() + 1000)
        assert dials.running is None and 500 < left < 600
        session.close()
        [path] = save_paths()
        os.utime(path, (0, 0))
        assert opened(local.start(SaveFile.restore(path))).state.clock.seconds[Role.HUNTER] == 600
        assert SAVE.load(path).clock.left_ms == (round(left * 1000), 600_000)


class TestMatches:
    def test_two_bots_play_a_match_and_the_json_has_its_score(self, opened):
        session = opened(local.demo(local.terms("fugitive", pairs=1), "easy", seed=3))
        first = until(session, lambda state: state.report)
        assert "That was game 1 of 2." in in_words(first.report)
        session.rematch()
        last = until(session, lambda state: state.number and state.report)
        result = json.loads(in_json(last.report))
        assert last.seats == {role.other: seat for role, seat in first.seats.items()}
        assert (result["score"], sum(result["score"])) == (list(last.match.score), 2)
        assert result["match_winner"] == {HOST: "host", GUEST: "guest", None: None}[last.match.winner]

    def test_a_match_survives_a_stop_during_and_between_its_games(self, opened, resumed):
        session = resumed(opened(local.hotseat(local.terms("fugitive", "hider", pairs=1), NAMES)))
        session.resign(Role.HIDER)
        settled(session).record_path.unlink()
        session = resumed(session)
        assert (session.state.match.score, history.past_games()[0]) == ((0, 1), [])
        session.rematch()
        session = resumed(session)
        assert (session.state.match.number, session.state.names[Role.HIDER]) == (2, "Bea")
        session.resign(Role.HUNTER)
        state = settled(session)
        assert (state.match.score, state.match.winner, save_paths()) == ((0, 2), GUEST, [])
        assert "Ada against Bea: 0-2. Bea wins the match." in in_words(state.report)

    def test_a_head_start_lasts_through_a_save_and_into_the_next_game(self, opened, resumed):
        session = resumed(opened(local.hotseat(FUGITIVE.with_head_start(2), NAMES)))
        session.resign(Role.HIDER)
        assert settled(session).report.terms.head_start == 2
        session.rematch()
        assert settled(session).moments[-1].table.hand_size(Role.HIDER) == 15

    def test_each_game_of_a_match_has_a_record_of_its_own(self, opened, resumed):
        session = opened(local.hotseat(local.terms("jack", pairs=2), NAMES))
        for game in range(1, 4):
            session.resign(Role.HIDER)
            session.rematch()
            session = resumed(session)
            assert len(history.past_games()[0]) == game

    def test_a_match_given_up_between_games_keeps_its_results_and_no_save(self, opened):
        session = opened(local.hotseat(local.terms("jack", "hider", pairs=1), NAMES))
        session.resign(Role.HIDER)
        session.abandon()
        state = settled(session)
        assert (state.over.winner, state.match.over, save_paths()) == (Role.HUNTER, True, [])
        assert "Ada against Bea: 0-1. The match stops with no winner." in in_words(state.report)
