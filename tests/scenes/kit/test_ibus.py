"""Typing through IBus, against a stand-in that speaks as ibus-libpinyin does."""

import threading
from contextlib import nullcontext
from unittest.mock import Mock

import pygame
import pytest
from pygame import Event

jeepney = pytest.importorskip("jeepney", reason="IBus is for Linux.")

from coldtrail.scenes.kit import ibus  # noqa: E402
from coldtrail.scenes.kit.input_method import InputMethod  # noqa: E402

CONTEXT = jeepney.DBusAddress("/context", interface=ibus.CONTEXT)
ENGINE = ("ProcessKeyEvent",)
DAEMON = (*ENGINE, "CreateInputContext", "SetCapabilities", "SetCursorLocation", "FocusIn", "FocusOut")


class Pinyin(nullcontext):
    """Letters gather, and Space turns them into 你."""

    def __init__(self):
        super().__init__(self)
        self.letters, self.frozen, self.stalls = "", (), []

    def filter(self, rule, queue):
        self.signals = queue
        return nullcontext()

    def recv_messages(self, timeout):
        raise TimeoutError

    def send_and_get_reply(self, call, timeout):
        method = call.header.fields[jeepney.HeaderFields.member]
        if method in self.frozen:
            self.stalls += [timeout] * (threading.current_thread() is threading.main_thread())
            raise TimeoutError
        match method, call.body:
            case "CreateInputContext", _:
                return jeepney.new_method_return(call, "o", (CONTEXT.object_path,))
            case "ProcessKeyEvent", (keysym, _, 0):
                return jeepney.new_method_return(call, "b", (self.press(chr(keysym)),))
        return jeepney.new_method_return(call)

    def press(self, char):
        if "a" <= char <= "z":
            self.letters += char
            self.say("UpdatePreeditText", "vub", self.letters, 0, True)
        elif char == " " and self.letters:
            self.letters = ""
            self.say("CommitText", "v", "你")
        else:
            return False
        return True

    def say(self, member, signature, text, *rest):
        body = (("(sa{sv}sv)", ("IBusText", {}, text, None)), *rest)
        self.signals.append(jeepney.new_signal(CONTEXT, member, signature, body))


@pytest.fixture
def pinyin(monkeypatch):
    monkeypatch.setattr(ibus, "open_dbus_connection", lambda: bus)
    return (bus := Pinyin())


@pytest.fixture
def desktop(pinyin, monkeypatch):
    monkeypatch.setenv("XMODIFIERS", "@im=ibus")
    monkeypatch.setattr(pygame, "key", Mock())
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    return InputMethod(Mock())


def enter_a_field(method):
    method.stop()
    method.start()
    method._thread.submit(int).result()


def stroke(char, repeats=0):
    down, up = (Event(kind, key=ord(char), unicode=char, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    return [down, Event(pygame.TEXTINPUT, text=char), *[down] * repeats, up]


def seen(method, *strokes):
    events = method.sift([event for each in strokes for event in each])
    return [(each.type, each.dict.get("text", "")) for each in events if each.type != pygame.KEYUP]


def plainly(char):
    return [(pygame.KEYDOWN, ""), (pygame.TEXTINPUT, char)]


def test_the_keys_that_it_takes_become_its_text_and_the_rest_pass(pinyin):
    composed = [(pygame.TEXTEDITING, "n"), (pygame.TEXTEDITING, "ni"), (pygame.TEXTINPUT, "你")]
    assert seen(ibus.IBus(), *map(stroke, "ni é")) == composed + plainly("é")


def test_a_letter_is_not_repeated_while_its_answer_is_awaited(pinyin):
    seen(ibus.IBus(), stroke("n", repeats=3), stroke("n"))
    assert pinyin.letters == "nn"


@pytest.mark.parametrize("frozen", [ENGINE, DAEMON])
def test_once_frozen_it_stalls_the_window_once_and_is_used_again_when_it_thaws(frozen, desktop, pinyin):
    enter_a_field(desktop)
    pinyin.frozen = frozen
    for _ in range(3):
        assert seen(desktop, stroke("n"), stroke("i")) == plainly("n") + plainly("i")
        enter_a_field(desktop)
    assert pinyin.stalls == [0.5]
    pinyin.frozen = ()
    enter_a_field(desktop)
    assert seen(desktop, stroke("n")) == [(pygame.TEXTEDITING, "n")]


def test_keys_type_as_they_are_while_it_opens(desktop, pinyin, monkeypatch):
    answers = threading.Event()
    monkeypatch.setattr(ibus, "open_dbus_connection", lambda: answers.wait(60) and pinyin)
    desktop.start()
    assert seen(desktop, stroke("n")) == plainly("n")
    desktop.stop()
    answers.set()


@pytest.mark.parametrize("address", ["unix:path={}/none", "nonsense", ""])
def test_keys_type_as_they_are_with_no_bus(address, tmp_path, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address.format(tmp_path))
    method = ibus.IBus()
    assert seen(method, stroke("n")) == plainly("n")
    method.close()


@pytest.mark.parametrize(
    ("named", "in_a_field"), [("ibus", [(pygame.TEXTEDITING, "n")]), ("fcitx", plainly("n"))]
)
def test_it_is_asked_only_in_a_field_and_only_if_the_desktop_uses_it(named, in_a_field, desktop, monkeypatch):
    monkeypatch.setenv("XMODIFIERS", f"@im={named}")
    enter_a_field(desktop)
    assert seen(desktop, stroke("n")) == in_a_field
    desktop.stop()
    assert seen(desktop, stroke("n")) == plainly("n")
