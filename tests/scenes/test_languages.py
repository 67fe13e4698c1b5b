"""Every screen, in the smallest window, in every language and in a made-up one longer than English."""

import re
from gettext import NullTranslations
from importlib import import_module
from pkgutil import walk_packages

import pytest
from pygame import FRect

from coldtrail import scenes
from coldtrail.game.conduct import Cue, Outlook
from coldtrail.game.rivals import RIVALS
from coldtrail.scenes.jack.layout import LOG
from coldtrail.scenes.kit import fonts, theme
from coldtrail.scenes.kit.canvas import compose
from coldtrail.scenes.kit.placement import MINIMUM_SIZE
from coldtrail.scenes.kit.stack import BaseScene
from coldtrail.scenes.menus.past import PastGamesScene
from coldtrail.scenes.menus.title import TitleScene
from coldtrail.scenes.replay.scene import ReplayScene
from coldtrail.scenes.shared.speech import Speech, face_of
from coldtrail.scenes.solo.cases import CasesScene
from coldtrail.scenes.solo.puzzles import PuzzlesScene
from coldtrail.scenes.solo.rival import RivalPanel, panel_height
from coldtrail.scenes.table.pause import PauseMenu
from coldtrail.scenes.table.result import ResultScene
from coldtrail.scenes.table.scene import TableScene
from coldtrail.storage.career import Standing
from coldtrail.words import catalogues, language
from coldtrail.words.games import wording
from tests.scenes.driver import Driver
from tests.scenes.survey import Survey
from tests.scenes.walks import WALKS
from tests.sessions.online.conftest import club, hurry

__all__ = ["club", "hurry"]

UNDER_SETTINGS = (
    TitleScene,
    TableScene,
    ReplayScene,
    ResultScene,
    PauseMenu,
    PastGamesScene,
    PuzzlesScene,
    CasesScene,
)
"""The screens that can be open when the language is changed."""
LONGER = 0.35
ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
NEVER_TRANSLATED = re.compile(
    r"""Cold\ Trail | \w+Error
    | \b(Ada|Bo|Host|Guest|Watcher)\b  # The players' names
    | ^(English|Deutsch|Español|Français)$
    | \S*/\S* | \S+\.(ctrail|save|io)\b  # Links, paths and files
    | \b[0-9a-fA-F]{4,}\b | \b\w{4}(-\w{3,4})+\b  # Digests, fingerprints and codes""",
    re.VERBOSE,
)


class Padded(NullTranslations):
    """Every vowel has an accent, so a bare one shows a string that never came this way."""

    def info(self):
        return {"language": "uk"}  # For dates, which then have no bare vowel either.

    def gettext(self, message):
        owed = 0.0

        def pad(found):
            nonlocal owed
            if found[0].startswith("{"):
                return found[0]
            more, owed = divmod(owed + LONGER * len(found[0]), 1)
            word, space = found[0].rstrip().translate(ACCENTED), " " * found[0].endswith(" ")
            return word + ("nést" * 9)[: int(more)] + space

        return re.sub(r"\{.*?\}|[A-Za-z]{2,} ?", pad, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


PADDED = Padded()


def unmarked(words):
    return re.search(r"(?<![^\W\d])(?=[A-Za-z]*[aeiouAEIOU])[A-Za-z]{2,}", NEVER_TRANSLATED.sub("", words))


def stale(survey, before):
    """Words of the made-up language that are still shown."""
    return {each.text for each in survey.words if each.text in before and re.search("[áéíóú]", each.text)}


@pytest.fixture
def real_languages():
    """All but English, and but Chinese where the system has no font for it."""
    every = map(catalogues.load, catalogues.codes()[1:])
    return [each for each in every if fonts.can_draw(each.gettext("Settings"))]


def survey_in(translations, driver):
    """With no step, so that nothing happens meanwhile."""
    language.use(translations)
    scene = driver.scene
    for each in driver.app.scenes:
        each.on_language()
    scene.ui.rebuild(scene.widgets())
    return Survey.of(scene, driver.app.display.screen.scale)


@pytest.mark.parametrize("walk", WALKS.values(), ids=WALKS)
def test_all_words_are_translated_and_can_be_read_whole(walk, real_languages, club):
    """One walk, which turns to the real languages wherever it meets new words."""
    faults, shown, met = set(), set(), set()
    language.use(PADDED)
    with Driver(MINIMUM_SIZE, draw=False) as driver:
        driver.app.go.title()
        for _ in walk(driver, club):
            driver.app.wake()
            driver.step()
            name = type(driver.scene).__name__
            survey = Survey.of(driver.scene, driver.app.display.screen.scale)
            said = [each.text for each in survey.words] + [each.markup for each in driver.app.toasts.showing]
            faults |= {(name, *fault) for fault in survey.faults}
            faults |= {(name, "is not marked", words) for words in said if unmarked(words)}
            shown |= {kind.__name__ for kind in type(driver.scene).__mro__}
            if new := {re.sub(r"\d+|[A-Z]?[♦♣♥♠]", "", words) for words in said} - met:
                met |= new
                for each in real_languages:
                    translated = survey_in(each, driver)
                    faults |= {(name, *fault) for fault in translated.faults}
                    kept = stale(translated, said) if isinstance(driver.scene, UNDER_SETTINGS) else ()
                    faults |= {(name, "keeps the last language", words) for words in kept}
                survey_in(PADDED, driver)
    assert not faults, "\n".join(sorted(map(str, faults)))
    assert shown >= walk.screens


@pytest.mark.parametrize("rival", RIVALS)
def test_every_line_and_goal_of_a_rival_fits_their_panel(rival, real_languages, driver):
    lines = [line for cue in Cue for line in wording(RIVALS[rival]).voices[rival][cue]]
    for translations in (PADDED, *real_languages):
        language.use(translations)
        for said in (None, *(Speech(face_of(rival), language.tr(line)) for line in lines)):
            survey = Survey(MINIMUM_SIZE[0] / theme.WIDTH)
            box = FRect(0, 0, LOG.w, panel_height(rival, LOG.w))
            RivalPanel(rival, said, Standing(), [*Outlook]).draw(survey, box)
            survey.find_collisions()
            assert survey.words and not survey.faults


def test_the_walks_leave_no_screen_out():
    def kinds(base):
        for kind in base.__subclasses__():
            yield from (kind, *kinds(kind))

    for module in walk_packages(scenes.__path__, f"{scenes.__name__}."):
        import_module(module.name)
    public = (kind for kind in kinds(BaseScene) if not kind.__name__.startswith("_"))
    screens = {kind.__name__ for kind in public if kind.__module__.startswith(scenes.__name__)}
    assert screens == set().union(*(walk.screens for walk in WALKS.values()))


def _paint_label(c):
    c.text("Far too many words", (0, 10))


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.text("Far too many words", (9, 20), width=40), "is cut short"),
        (lambda c: c.draw(compose((40, 20), _paint_label).shadowed(), (99, 99)), "is clipped"),
        (lambda c: (c.rect((0, 0, 40, 30), theme.INK), _paint_label(c)), "overflows its box"),
        (lambda c: (_paint_label(c), c.rect((40, 0, 200, 30), theme.INK)), "runs under a box"),
        (lambda c: (_paint_label(c), c.text("Others", (40, 10))), "runs into other words"),
    ],
)
def test_the_survey_finds_each_kind_of_fault(draw, fault):
    survey = Survey(0.6)
    draw(survey)
    survey.find_collisions()
    assert [found[0] for found in survey.faults] == [fault]
    assert all(unmarked(each.text) and not unmarked(Padded().gettext(each.text)) for each in survey.words)
