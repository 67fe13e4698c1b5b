"""Choosing a language, loading its catalogue, and keeping the catalogues true to the source."""

import ast
import ctypes
import plistlib
import re
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages import Message

from coldtrail.net.invite.address import parse
from coldtrail.words import catalogues, dates, proofs
from coldtrail.words.language import all_of, in_english, in_turn, one_of, tr, tr_count
from tools import languages

PO = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgid "{name} wins"
msgstr "{name} gagne"

msgid "{name} loses"
msgstr "{nom} perd"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} carte"
msgstr[1] "{count} cartes"
"""


@pytest.fixture
def system(monkeypatch):
    """Linux, with no language named anywhere."""
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("COLDTRAIL_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


@pytest.fixture
def french(tmp_path, monkeypatch):
    """Starts in French, as this text has it."""
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "load", catalogues.load.__wrapped__)

    def start(po=PO):
        (tmp_path / "fr.po").write_bytes(po if isinstance(po, bytes) else po.encode())
        catalogues.speak("fr")

    return start


@pytest.mark.parametrize(
    ("code", "spellings"),
    {
        "fr": "fr FR fr_FR.UTF-8 fr-CA",
        "de": "de_DE@euro de-AT",
        "es": "es-419",
        "zh_Hans": "zh-Hans zh ZH_hans zh_CN.GB2312 zh-Hans-HK zh_SG",
        "en": "en_US.UTF-8 C xx zh_TW zh-Hant ../fr french - .",
    }.items(),
)
def test_the_environment_overrides_the_settings_in_any_spelling(code, spellings, system):
    for spelling in spellings.split():
        system.setenv("COLDTRAIL_LANGUAGE", f" {spelling} ")
        assert catalogues.wanted("es" if code == "de" else "de") == code, spelling


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_DE.UTF-8", "COLDTRAIL_LANGUAGE": ""}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_FR"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:fr"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "de", "LC_ALL": "C"}, "en"),
    ],
)
def test_linux_is_followed_unless_the_settings_say_otherwise(variables, code, system):
    for name, value in variables.items():
        system.setenv(name, value)
    assert (catalogues.wanted(""), catalogues.wanted("zh-Hans")) == (code, "zh_Hans")


def test_a_mac_is_followed(system, tmp_path):
    system.setattr(sys, "platform", "darwin")
    system.setattr(Path, "home", lambda: tmp_path)
    assert catalogues.wanted("") == "en"
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "zh-Hans-JP"]}, fmt=plistlib.FMT_BINARY))
    assert catalogues.wanted("") == "zh_Hans"


def test_windows_is_followed(system):
    def answer(flags, count, names, size):
        count._obj.value, names[:12] = 2, "ca-ES\0es-ES\0"

    kernel32 = SimpleNamespace(GetUserPreferredUILanguages=answer)
    system.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    system.setattr(sys, "platform", "win32")
    assert catalogues.wanted("") == "es"


def test_plurals_lists_and_dates_follow_the_language(french):
    french()
    assert [tr_count("{count} card", "{count} cards", n) for n in (0, 2)] == ["0 carte", "2 cartes"]
    assert (all_of([*"abc"]), dates.whole_date(date(2026, 8, 3))) == ("a, b et c", "3 août 2026")
    with in_english():
        assert (one_of([*"abc"]), dates.whole_date(date(2026, 8, 3))) == ("a, b or c", "3 August 2026")


def test_sentences_need_no_space_between_them(french):
    french(f'{PO}\nmsgctxt "between sentences"\nmsgid " "\nmsgstr "\u200b"\n')
    assert in_turn(["一。", "", "二。"]) == "一。二。"


def test_a_broken_hole_costs_only_its_own_translation(french):
    french()
    assert (tr("{name} wins", name="Ada"), tr("{name} loses", name="Bo")) == ("Ada gagne", "Bo loses")


@pytest.mark.parametrize(
    "po",
    [b"\xff\x00 nonsense", PO.replace("msgstr[1]", "msgstr[x]"), PO + "stray", PO.replace("n > 1", "n / 0")],
)
def test_an_unreadable_catalogue_gives_english(po, french):
    french(po)
    assert tr("{name} wins", name="Ada") == "Ada wins"


def test_a_catalogue_saved_on_windows_is_read(french):
    french("\ufeff" + PO.replace("\n", "\r\n"))
    assert tr("{name} wins", name="Ada") == "Ada gagne"


def test_it_is_compiled_again_only_when_it_or_its_copy_has_changed(french, home, monkeypatch):
    compiled, times = proofs.compiled, []
    monkeypatch.setattr(proofs, "compiled", lambda *args: times.append(1) or compiled(*args))
    french()
    french()
    assert len(times) == 1
    copy = home / "cache" / "fr.mo"
    copy.write_bytes(copy.read_bytes().replace(b"{name} gagne", b"{nome} gagne"))
    french()
    assert tr("{name} wins", name="Ada") == "Ada gagne"
    french(PO.replace("gagne", "triomphe"))
    assert tr("{name} wins", name="Ada") == "Ada triomphe"


@pytest.mark.parametrize(
    ("english", "translation", "sound"),
    [
        ("{a} and **{b}**", "**{b}** et {a}", True),
        ("{a}", "", False),
        ("{a}", "a", False),
        ("{a}", "{a} {b}", False),
        ("{a}", "{a", False),
        ("{a}", "{a.b}", False),
        ("{a}", "{a:d}", False),
        ("{a}", "{a} {}", False),
        ("**a**", "**a", False),
        ("%(a)s", "%(b)s", False),
        ("all", "100 %", False),
        (("{count} x", "{count} xs"), ("un x", "{count} xs"), True),
        (("{count} x", "{count} xs"), ("{count} x", "des xs"), False),
        (("{count} x", "{count} xs"), ("{count} x", ""), False),
        (("{count} x", "{count} xs"), ("{count} x",), False),
        (("{count} {a}", "{count} {a}s"), ("un", "{count} {a}s"), False),
    ],
)
def test_a_translation_keeps_the_holes_forms_and_markup(english, translation, sound):
    assert (not proofs.flaw(Message(english, translation), 2)) == sound


def test_the_tool_starts_a_language_and_keeps_it_true_to_the_source(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(languages, "ROOT", tmp_path)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    source, po = tmp_path / "words" / "a.py", tmp_path / "pt_BR.po"
    source.parent.mkdir()

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["languages", *words])
        return languages.main(), re.findall(r"(missing|stale|fuzzy):", capsys.readouterr().out)

    source.write_text('# Translators: a note.\ntr("The lamp is lit.", inner=tr_as("key", "Tab"))\n')
    assert run("pt-BR") == (0, []) and run("--check") == (1, ["missing"] * 2)
    assert (
        '#. a note.\n#: words/a.py\nmsgid "The lamp' in po.read_text() and "language model" in po.read_text()
    )
    po.write_text(po.read_text().replace('msgstr ""\n', 'msgstr "Sim"\n').replace('"Sim"', '""', 1))
    before = po.read_text()
    assert run("--check") == run() == (0, []) and po.read_text() == before
    source.write_text('mark("The lamps are lit.")\n')
    assert run("--check") == (1, ["missing", "stale", "stale"])
    run()
    assert run("--check") == (1, ["fuzzy"]) and "Tab" not in po.read_text()


@pytest.mark.parametrize("code", catalogues.codes())
def test_an_invitation_can_be_pasted_whole_in_every_language(code):
    catalogues.speak(code)
    invite, link = "04HM-ASW9-NF6Y-Y093-3NQK-8NJY", "coldtrail://192.0.2.1:18880/0123-4567-89ab-cdef-0123"
    greeting = tr("{name} invites you to play {game} in Cold Trail.", name="Ada", game="Mr. Jack")
    assert parse(f"{greeting}\n{tr('Invite code: {code}', code=invite)}") == parse(invite)
    assert parse(f"{greeting}\n{tr('Invite link: {link}', link=link)}") == parse(link)


def test_no_sentence_is_left_unmarked():
    def unmarked(node):
        if isinstance(node, ast.Constant) and re.search(r"[A-Za-z] [a-z]+.*[.?!…]$", str(node.value)):
            yield node.value
        marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in languages.KEYWORDS
        docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not (docstring or isinstance(node, ast.Raise | ast.Assert)):
            for child in node.keywords if marked else ast.iter_child_nodes(node):
                yield from unmarked(child)

    paths = (path for folder in languages.SOURCES for path in (languages.ROOT / folder).rglob("*.py"))
    found = [text for path in paths for text in unmarked(ast.parse(path.read_bytes()))]
    assert [text[:25] for text in found] == ["This computer has no font"] * 2


@pytest.mark.parametrize(("code", "score"), [("de", "2.500"), ("fr", "2\u202f500")])
def test_thousands_are_set_apart_as_the_language_does_it(code, score):
    assert tr("Your best is {score:,}", score=2500).endswith("2,500")
    catalogues.speak(code)
    assert tr("Your best is {score:,}", score=2500).endswith(score)


def test_a_medal_that_is_counted_by_yes_or_no_shows_a_number():
    assert tr("{held:,} of {most:,}", held=False, most=1) == "0 of 1"
