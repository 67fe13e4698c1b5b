"""Chat, resigning, rematches and spectators."""

from time import monotonic

import msgpack
import pytest

from coldtrail.game.core import RESIGNED, Role
from coldtrail.net import limits
from coldtrail.net.fair.clock import Clock
from coldtrail.net.messages import (
    LENGTH_BYTES,
    Member,
    Passed,
    Post,
    Roll,
    Standings,
    StepDown,
    Tally,
    encode,
)
from coldtrail.net.peer.effects import Link, Why
from coldtrail.net.text import CHAT_LIMIT, NAME_LIMIT
from coldtrail.sessions.online_status import News
from coldtrail.storage.history import past_games
from coldtrail.storage.saves import saved_games
from tests.sessions.online.players import (
    agreed,
    do,
    finished,
    move,
    on_loop,
    play_out,
    said,
    until,
    wind_up,
)

pytestmark = pytest.mark.usefixtures("network")


def waits_for_peer(state):
    return state.online.link is not Link.UP and not state.online.gone and not state.report


def test_each_screen_holds_only_its_own_secrets_until_the_audit(club, game):
    hosted = club.open(game)
    host, guest = club.seat(hosted)
    watcher = club.watch(hosted)
    until(lambda: move(host) or move(guest))
    until(lambda: len(watcher.state.moments) > 1)
    for session, roles in ((host, {Role.HIDER}), (guest, {Role.HUNTER}), (watcher, set())):
        assert all(moment.secrets.keys() == roles for moment in session.state.moments)
    play_out(host, guest, watcher)
    assert watcher.state.report.moments[-1].secrets.keys() == set(Role)


def test_a_spectator_may_come_before_the_guest_or_after_the_end(club):
    hosted = club.open()
    early = club.ask(hosted, "Early", watch=True)
    until(lambda: hosted.state.online.watchers == ("Early",))
    host, guest = club.seat(hosted)
    report = wind_up(host, guest, club.session(early))
    assert club.watch(hosted).state.report == report


def test_everyone_sees_who_is_watching(club):
    hosted = club.open()
    players = club.seat(hosted)
    first, second = club.watch(hosted, "First"), club.watch(hosted, "Second")
    until(lambda: {each.state.online.watchers for each in (*players, first)} == {("First", "Second")})
    first.close()
    until(lambda: {each.state.online.watchers for each in (*players, second)} == {("Second",)})


def test_spectators_hear_the_players_and_are_heard_only_after_the_game(club):
    hosted = club.open()
    host, guest = club.seat(hosted)
    first, second = club.watch(hosted, "First"), club.watch(hosted, "Second")
    first.online.say("Try 12")
    until(lambda: said(second) == [("First", "Try 12")])
    guest.online.say("Quiet in here")
    until(lambda: said(host) and len(said(first)) == 2)
    host.online.say("Very")
    until(lambda: len(said(guest)) == 2)
    assert said(host) == said(guest) == [("Guest", "Quiet in here"), ("Host", "Very")]
    wind_up(host, guest)
    second.online.say("Well played")
    until(lambda: said(host)[2:] == said(guest)[2:] == [("First", "Try 12"), ("Second", "Well played")])
    assert guest.state.online.chat[-1].spectator


def test_a_spectator_cannot_act(club):
    hosted = club.open()
    host, guest = club.seat(hosted)
    meddler = club.stranger(hosted)
    on_loop(meddler.knock("watch"))
    do(lambda: meddler.channel.send(Post(b"a move"), Passed(1, b"a move", None), StepDown()))
    wind_up(host, guest)
    assert host.state.online.lobby.same_pair and not host.state.warning


def test_any_name_and_any_chat_arrive_as_one_printable_line(club):
    nasty = "\x00\x1b[2J\u202e../x\u200b\n\ud800" + "y" * 100_000
    hosted = club.open()
    host, guest = club.seat(hosted, club.ask(hosted, nasty))
    guest.online.say(nasty)
    [(name, text)] = until(lambda: said(host))
    assert (len(name), len(text)) == (NAME_LIMIT, CHAT_LIMIT)
    assert (name + text).isprintable()
    wind_up(host, guest)
    assert "yy" not in str(host.state.record_path)


def test_chat_that_is_too_fast_is_held_back_and_the_speaker_told(club, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_SENT", limits.Rate(2, 0))
    host, guest = club.seat(club.open())
    for text in "abc":
        guest.online.say(text)
    until(lambda: len(said(guest)) == 3)
    assert guest.state.online.chat[-1].news is News.TOO_FAST
    wind_up(host, guest)
    assert said(host) == [("Guest", "a"), ("Guest", "b")]


def test_chat_said_while_the_link_is_down_arrives_later(club, network):
    host, guest = club.seat(club.open())
    do(network.go_down)
    until(lambda: waits_for_peer(guest.state))
    guest.online.say("Still there?")
    until(lambda: said(guest))
    network.down = False
    assert until(lambda: said(host)) == [("Guest", "Still there?")]


@pytest.mark.parametrize("role", list(Role))
def test_either_player_resigns_whoever_is_to_move(club, role):
    host, guest = club.seat(club.open())
    until(lambda: host.state.turn)
    (host if role is Role.HIDER else guest).resign(role)
    over = agreed(host, guest).over
    assert (over.winner, over.ending) == (role.other, RESIGNED)


def test_a_rematch_swaps_roles_and_keeps_the_score_and_the_spectators(club, game):
    hosted = club.open(game)
    host, guest = club.seat(hosted)
    everyone = host, guest, club.watch(hosted)
    for number, role in enumerate((Role.HIDER, Role.HUNTER, Role.HIDER)):
        until(lambda number=number: {each.state.number for each in everyone} == {number})
        assert host.state.mine == {role}
        assert [each.state.score for each in everyone] == [{role: 0, role.other: number}] * 3
        host.resign(role)
        agreed(*everyone)
        guest.rematch()
        until(lambda: host.state.online.rematch_offered and guest.state.online.rematch_sent)
        assert host.state.number == number
        if number < 2:
            host.rematch()
    until(lambda: finished(host) and finished(guest))
    assert len({game.path.read_bytes() for game in past_games()[0]}) == 3
    host.close(), guest.close()
    assert saved_games() == ([], [])


def test_a_rematch_cannot_be_asked_for_in_the_middle_of_a_game(club):
    host, guest = club.seat(club.open())
    host.rematch(), guest.rematch()
    play_out(host, guest)
    assert not host.state.online.rematch_sent and host.state.number == 0


def test_leaving_is_not_a_lost_connection(club):
    hosted = club.open()
    host, guest = club.seat(hosted)
    watcher = club.watch(hosted)
    host.close()
    until(lambda: guest.state.online.link is watcher.state.online.link is Link.LEFT)
    assert waits_for_peer(guest.state)
    assert len(saved_games()[0]) == 1


@pytest.mark.parametrize("quitter", [0, 1], ids=["host", "guest"])
def test_ending_a_game_signs_nothing_and_tells_the_peer_not_to_wait(club, quitter):
    players = club.seat(club.open())
    until(lambda: players[0].state.turn and players[0].state.head == players[1].state.head)
    head = players[0].state.head
    players[quitter].abandon()
    until(lambda: players[1 - quitter].state.online.gone)
    report = players[quitter].state.report
    assert (report.verdict, report.head) == ("unfinished", head)
    assert not waits_for_peer(players[1 - quitter].state)


def test_a_spectator_who_comes_late_sees_the_clocks_and_then_the_claim(club, network, monkeypatch):
    hosted = club.open(clock="10+0")
    host, guest = club.seat(hosted)
    until(lambda: guest.state.clock.running is Role.HIDER and host.state.turn)
    while until(lambda: host.state.turn or guest.state.turn) is Role.HIDER:
        move(host)
    do(lambda: host.game.clock.hear((600_000, 30_000)))
    watcher = club.watch(hosted)
    until(lambda: watcher.state.clock.left(Role.HUNTER, monotonic()) <= 30)
    assert watcher.state.clock.running is Role.HUNTER
    monkeypatch.setattr(Clock, "grounds", "time")
    host.claim()
    assert until(lambda: watcher.state.report).claimed_by is Role.HIDER
    assert until(lambda: guest.state.online.dead).why is Why.I_DISPUTE
    assert until(lambda: watcher.state.online.lobby.standings)[0].claimed == 1


def test_a_message_of_an_unknown_kind_is_skipped(club, network):
    host, guest = club.seat(club.open())
    body = msgpack.packb(["emote", {"wave": [1] * 1000}])
    channel = network.ends[1].channel
    do(lambda: channel.data_received(len(body).to_bytes(LENGTH_BYTES) + body))
    assert not channel.closed.is_set()
    wind_up(host, guest)


def test_the_longest_frames_of_a_table_fit():
    name, key, most = "\N{CAT}" * NAME_LIMIT, bytes(10), 999_999
    roll = Roll((Member(2**32 - 1, name, key),) * limits.SPECTATORS)
    standings = Standings((Tally(name, key, most, most, most, most),) * limits.STANDINGS_SHOWN)
    assert max(len(encode(roll)), len(encode(standings))) <= limits.MESSAGE_BYTES
