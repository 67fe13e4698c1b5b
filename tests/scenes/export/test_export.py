import base64
import json
import re
from datetime import date
from html.parser import HTMLParser
from io import BytesIO
from random import Random

import pygame
import pytest

from coldtrail.cli import main
from coldtrail.game.core import Role
from coldtrail.scenes.export import card, mosaic
from coldtrail.scenes.kit import fonts, system_fonts
from coldtrail.scenes.kit.text import text_width
from coldtrail.sessions import local
from coldtrail.sessions.solo import first_try
from coldtrail.sessions.solo.case import Case
from coldtrail.storage import exports, records
from coldtrail.storage.exports import Kind
from tests.program import RECORD
from tests.scenes.survey import Survey
from tests.scenes.tour import wait_for

HOSTILE = '</script><img src=x>$a"'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.source = [], [], path.read_text(encoding="utf-8")
        self.feed(self.source)
        self.game = json.loads(next(text for text in self.texts if text.startswith('{"tellings"')))

    def handle_starttag(self, tag, attributes):
        self.tags.append(dict(attributes))

    def handle_data(self, text):
        self.texts.append(text)

    @property
    def record(self):
        link = next(tag["href"] for tag in self.tags if "download" in tag)
        return base64.b64decode(link.partition(",")[2])


def seated(game, names=("Ada", "Bo")):
    session = local.hotseat(local.terms(game, "hider"), names, seed=1)
    wait_for(lambda: session.state.turn)
    return session


def resigned(game, names=("Ada", "Bo")):
    session = seated(game, names)
    session.resign(Role.HIDER)
    wait_for(lambda: session.state.record_path)
    session.close()
    return session.state.record_path


def shared(driver, game, button):
    driver.app.go.share(game)
    driver.settle()
    driver.click(button)
    driver.until(lambda: driver.has("folder"))
    return max(exports.folder().iterdir(), key=lambda path: path.stat().st_mtime_ns)


def export(record, out):
    return main.main(["export", str(record), "--to", str(out)])


def test_a_page_holds_its_record_fetches_nothing_and_keeps_names_as_text(tmp_path):
    record, out = resigned("jack", (HOSTILE, "Bo")), tmp_path / "GAME.HTML"
    assert export(record, out) == 0
    page = Page(out)
    assert page.record == record.read_bytes()
    assert HOSTILE in page.texts and HOSTILE not in page.source
    links = [tag[name] for tag in page.tags for name in ("src", "href") if name in tag]
    assert all(link.startswith("data:") for link in links + re.findall(r"url\((.{5})", page.source))
    sealed, opened = page.game["tellings"]
    assert sealed[-1]["tiles"] != opened[-1]["tiles"]


@pytest.mark.parametrize("game", ["fugitive", "jack"])
def test_with_no_font_a_page_is_chinese_and_its_pictures_english(game, tmp_path, monkeypatch, capsys):
    drawn, render = [], fonts.render
    monkeypatch.setattr(fonts, "render", lambda words, *rest: drawn.append(words) or render(words, *rest))
    monkeypatch.setattr(system_fonts, "lacks", system_fonts.needed_for)
    monkeypatch.setenv("COLDTRAIL_LANGUAGE", "zh")
    out = tmp_path / "game.html"
    assert export(resigned(game), out) == 0
    page = Page(out)
    assert page.tags[0]["lang"] == "zh-Hans" and system_fonts.needed_for(page.game["tellings"][0][0]["told"])
    assert drawn and not any(map(system_fonts.needed_for, drawn))
    assert "no font for Chinese" in capsys.readouterr().err


@pytest.mark.parametrize("game", ["fugitive", "jack"])
def test_a_game_in_play_is_shared_as_a_stranger_would_see_it(driver, tmp_path, game):
    session = seated(game)
    state = session.state
    session.close()
    assert state.moments[-1].secrets[Role.HIDER].drawn
    record = shared(driver, state, "record")
    for button in ("card", "page"):
        by_player = shared(driver, state, button)
        assert shared(driver, record, button) == by_player  # Other contents would have had another name.
    page = Page(by_player)
    assert len(page.game["tellings"]) == 1
    assert any(text.startswith("Not verified") for text in page.texts)


def test_the_dialog_saves_a_record_that_verifies_under_the_players_names(driver):
    path = resigned("fugitive")
    copy = shared(driver, path, "record")
    assert copy.name == f"{date.today()}-Ada-Bo.ctrail"
    assert records.verify(copy).head == records.verify(path).head


def test_a_case_is_shared_under_its_players_own_name(driver):
    driver.app.change_settings(name="Ada")
    case = Case(date(2025, 1, 4))
    session = first_try.begin(case, 0, case.day, 0)
    session.resign(case.role)
    wait_for(lambda: session.state.record_path)
    session.close()
    assert "-Ada" in shared(driver, session.state, "record").name


@pytest.mark.parametrize("name", ["Bo", "Alexandra Featherstone", "W" * 24])
def test_the_longest_name_leaves_room_on_the_card_to_say_that_it_won(driver, name):
    font = card.headline_font(headline := f"{name} wins")
    assert text_width(headline, font) <= card.WORDS_WIDTH and font.size >= 18
    assert (font == card.HEADLINE_FONT) == (name == "Bo")


def test_enter_presses_the_dialogs_gold_button(driver):
    driver.app.go.title()
    driver.app.go.share(resigned("fugitive"))
    driver.settle()
    driver.press("Enter")
    driver.until(lambda: driver.has("folder"))
    assert [path.suffix for path in exports.folder().iterdir()] == [".html"]


def test_the_dialog_is_shown_whole_with_a_busy_sign_before_its_card_is_drawn(player, monkeypatch):
    paint, shown = card.paint, []

    def note_the_window(*args):
        shown.append(pygame.image.tobytes(player.app.display.surface.subsurface(left), "RGB"))
        return paint(*args)

    left = pygame.Rect(0, 0, 560, 140)  # The title, and the dimmed screen around it.
    monkeypatch.setattr(card, "paint", note_the_window)
    player.app.change_settings(reduced_motion=True)
    player.app.go.title()
    player.settle()
    player.app.go.share(RECORD)
    assert "Drawing the game" in [each.text for each in Survey.of(player.scene, 1).words]
    player.until(lambda: shown)
    assert "Drawing the game" not in [each.text for each in Survey.of(player.scene, 1).words]
    assert shown[0] == pygame.image.tobytes(player.look().subsurface(left), "RGB")


def test_a_cancelled_page_leaves_no_file(driver):
    driver.app.go.title()
    driver.app.go.share(RECORD)
    driver.settle()
    driver.click("page")
    driver.click("close")
    driver.settle()
    assert not exports.folder().exists()


def test_a_record_of_an_old_format_is_passed_on_byte_for_byte(tmp_path):
    assert export(RECORD, tmp_path / "copy.ctrail") == 0
    assert (tmp_path / "copy.ctrail").read_bytes() == RECORD.read_bytes()


def test_a_bad_export_is_refused_and_writes_nothing(tmp_path):
    (damaged := tmp_path / "damaged.ctrail").write_bytes(RECORD.read_bytes()[:-9])
    assert export(RECORD, tmp_path / "out.pdf") == 2
    assert export(tmp_path / "missing.ctrail", tmp_path / "out.png") == 2
    assert export(damaged, tmp_path / "out.png") == 4
    assert export(RECORD, damaged / "out.ctrail") == 2
    assert not list(tmp_path.glob("out*"))


def test_no_name_can_lead_a_file_out_of_its_folder_or_make_it_too_long():
    day = date(2026, 3, 14)
    assert exports.file_name(["../../x", "C:\\é *"], day, Kind.CARD) == "2026-03-14-x-C-é.png"
    assert len(exports.file_name(["𠀀" * 99] * 2, day, Kind.RECORD).encode()) < 200


def test_tiles_are_kept_once_and_found_again_across_sheets():
    tiles, rng, side = mosaic.Mosaic(), Random(1), mosaic.TILE
    colours = [pygame.Color(*rng.choices(range(256), k=3)) for _ in range(mosaic.ACROSS**2 + 2)]
    picture = pygame.Surface((side, side))
    for number, colour in [*enumerate(colours), (0, colours[0])]:
        picture.fill(colour)
        assert tiles.add(picture) == [number]
    _, second = (pygame.image.load(BytesIO(sheet)) for sheet in tiles.sheets())
    found = second.get_at((mosaic.CELL + side // 2, side // 2))
    assert tuple(found) == pytest.approx(tuple(colours[-1]), abs=4)
