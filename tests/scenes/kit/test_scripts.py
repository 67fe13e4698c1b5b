"""Letters and line breaks beyond English, and changing the language."""

import pygame
import pytest

from coldtrail.runtime.files import cache_folder, write_private
from coldtrail.scenes.kit import fonts, system_fonts, text, theme
from coldtrail.storage.settings import SettingsFile
from coldtrail.words import catalogues, language
from tests.scenes.survey import Survey
from tests.scenes.table import tables
from tests.scenes.test_languages import Padded, unmarked

CHINESE = "逃犯把**7♣**放在第3个藏身处（很远），探员猜了“K♦”。没有猜中！"


def lines(markup, width):
    return ["".join(run.text for run in line) for line in text._wrap(markup, theme.BODY, theme.TEXT, width)]


def dots(words):
    return pygame.image.tobytes(fonts.render(words, theme.BODY, theme.TEXT, 1), "RGBA")


@pytest.fixture
def no_system_font(monkeypatch):
    monkeypatch.setattr(system_fonts, "installed", lambda language, bold: None)
    system_fonts._letter.cache_clear()
    yield
    for remembered in (system_fonts._letter, fonts.advance, text.text_width, text.font_for_line):
        remembered.cache_clear()


@pytest.mark.parametrize("width", range(80, 300, 13))
def test_chinese_fills_its_lines_and_keeps_its_stops_and_cards_with_their_letters(width):
    broken = lines(CHINESE, width)
    assert "".join(broken) == CHINESE.replace("**", "")
    assert not any(line[0] in "，。！）”♣♦" or line[-1] in "（“" for line in broken)
    assert all(width - 80 < text.text_width(line, theme.BODY) <= width + 2 for line in broken[:-1])


def test_a_card_has_its_colour_between_chinese_letters():
    colours = {run.text: run.colour for run in text.styled("是7♣吗", theme.BODY, theme.TEXT)}
    assert colours["7"] == colours["♣"] != colours["是"]


@pytest.mark.parametrize("space", "\xa0\u202f")
def test_french_keeps_its_marks_with_their_words(space):
    assert lines(f"Bien joué{space}!", text.text_width("Bien joué ", theme.BODY)) == ["Bien", "joué\xa0!"]


@pytest.mark.parametrize("face", fonts.FILES)
def test_both_typefaces_have_the_accents_and_marks(face):
    letters = "àáâäçèéêëíîïñóôöœùúûüÿß"
    wanted = f"{letters}{letters.upper()}¿¡«»„“”‘’…–—·"
    pygame.font.init()
    font = pygame.Font(fonts.path_of(face), 40)
    box = pygame.image.tobytes(font.render("\u0e01", True, "white"), "RGBA")
    drawn = {letter: font.render(letter, True, "white") for letter in wanted}
    assert not [
        letter
        for letter, picture in drawn.items()
        if not picture.get_bounding_rect() or pygame.image.tobytes(picture, "RGBA") == box
    ]


@pytest.fixture
def chinese_font():
    """Found afresh at each call, as in a new run."""
    if not pygame.font.match_font("notosanscjksc"):
        pytest.skip("This system lacks Noto Sans CJK.")
    return lambda: system_fonts.installed.__wrapped__("zh", False).name


def test_a_collection_is_opened_at_its_chinese_face_and_searched_for_only_once(chinese_font, monkeypatch):
    assert chinese_font() == "Noto Sans CJK SC"
    monkeypatch.delattr(pygame.font, "match_font")
    assert chinese_font() == "Noto Sans CJK SC"


@pytest.mark.parametrize("note", [b"", b"\xff", b"2 /gone.ttc", b"0 \0", f"0 {__file__}".encode()])
def test_a_font_that_is_not_where_it_was_is_searched_for_again(note, chinese_font):
    write_private(cache_folder() / "zh-regular.font", note)
    assert chinese_font() == "Noto Sans CJK SC"


def test_a_letter_that_the_system_font_lacks_is_no_box():
    assert dots("汉\U0003134a字") == dots("汉?字")


def test_without_a_font_chinese_gives_way_to_english_and_no_box_is_drawn(no_system_font, driver, monkeypatch):
    chinese = Padded()
    chinese.gettext, chinese.info = lambda _: "设置", lambda: {"language": "zh_Hans"}
    monkeypatch.setattr(catalogues, "load", lambda code: language.ENGLISH if code == "en" else chinese)
    monkeypatch.delenv("COLDTRAIL_LANGUAGE")
    driver.app.go.title()
    driver.app.go.settings()
    driver.settle()
    driver.click("language")
    driver.settle()
    assert driver.widget("language:zh_Hans").label == "Chinese (Simplified)"
    driver.click("language:zh_Hans")
    assert language.current() is language.ENGLISH
    assert "no font for Chinese" in driver.app.toasts.showing[0].markup
    assert dots("Ada 汉字") == dots("Ada ??")


@pytest.mark.parametrize("game", ["fugitive", "jack"])
def test_settings_change_every_word_of_a_game_at_once(game, driver, monkeypatch):
    monkeypatch.setattr(catalogues, "load", lambda code: Padded())
    monkeypatch.delenv("COLDTRAIL_LANGUAGE")
    driver.app.go.title()
    table = tables.against_bot(driver, game)
    while not table.log.rows:
        tables.move(driver, table)
    driver.app.go.settings()
    driver.settle()
    driver.click("language")
    driver.settle()
    assert driver.widget("language:de").label == "Deutsch"
    driver.click("language:de")
    driver.settle()
    said = [each.text for scene in driver.app.scenes for each in Survey.of(scene, 0.6).words]
    assert not list(filter(unmarked, said))
    assert SettingsFile().settings.language == "de"
