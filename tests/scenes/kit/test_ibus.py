"""Typing through IBus, against a stand-in that speaks as ibus-libpinyin does."""

from contextlib import nullcontext
from unittest.mock import Mock

import pygame
import pytest
from pygame import Event

jeepney = pytest.importorskip("jeepney", reason="IBus is for Linux.")

from coldtrail.scenes.kit import ibus  # noqa: E402
from coldtrail.scenes.kit.input_method import InputMethod  # noqa: E402

CONTEXT = jeepney.DBusAddress("/context", interface=ibus.CONTEXT)


class Pinyin(nullcontext):
    """Letters gather, and Space turns them into 你."""

    def __init__(self):
        super().__init__(self)
        self.letters, self.gone = "", False

    def filter(self, rule, queue):
        self.signals = queue
        return nullcontext()

    def recv_messages(self, timeout):
        raise TimeoutError

    def send_and_get_reply(self, call, timeout):
        if self.gone:
            raise TimeoutError
        match call.header.fields[jeepney.HeaderFields.member], call.body:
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


def test_keys_type_as_they_are_once_it_stops_answering(pinyin):
    method, pinyin.gone = ibus.IBus(), True
    assert seen(method, stroke("n")) == plainly("n")


@pytest.mark.parametrize("address", ["unix:path={}/none", "nonsense", ""])
def test_keys_type_as_they_are_with_no_bus(address, tmp_path, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address.format(tmp_path))
    method = ibus.IBus()
    assert seen(method, stroke("n")) == plainly("n")
    method.close()


@pytest.mark.parametrize(
    ("named", "in_a_field"), [("ibus", [(pygame.TEXTEDITING, "n")]), ("fcitx", plainly("n"))]
)
def test_it_is_asked_only_in_a_field_and_only_if_the_desktop_uses_it(named, in_a_field, pinyin, monkeypatch):
    monkeypatch.setenv("XMODIFIERS", f"@im={named}")
    monkeypatch.setattr(pygame, "key", Mock())
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    method = InputMethod(Mock())
    method.start()
    assert seen(method, stroke("n")) == in_a_field
    method.stop()
    assert seen(method, stroke("n")) == plainly("n")
