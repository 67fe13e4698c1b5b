from random import Random

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from coldtrail.scenes.kit import decor, fonts, shapes, text, theme
from coldtrail.scenes.kit.cache import SurfaceCache
from coldtrail.scenes.kit.canvas import Canvas, compose
from coldtrail.scenes.kit.screen import Screen

FONTS = st.sampled_from([theme.BODY, theme.HEADING, theme.CAPS])
TYPED = st.text(st.characters() | st.sampled_from("*\\ ♣7✓\0\u200b\u0301\ud800\n"), max_size=30)


@pytest.fixture(scope="module", autouse=True)
def video():
    pygame.display.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield
    window.destroy()


def dots(sprite):
    return pygame.image.tobytes(sprite.surface(1), "RGBA")


@given(TYPED, FONTS)
@example("\u0301", theme.BODY)
@example("W" * 100_000, theme.HEADING)
def test_anything_typed_is_drawn_and_keeps_to_its_width(typed, font):
    assert text.plain(typed, font, theme.TEXT, 120).surface(1).width <= 121
    assert text.rich(text.escape(typed[:200]), font, theme.TEXT, 120).surface(1).width <= 121


@pytest.mark.parametrize("scale", [0.6, 1, 1.2])
def test_a_cropped_sprite_is_smaller_and_draws_the_same(scale):
    def drawn(sprite):
        c = Canvas(pygame.Surface((200, 200)), scale)
        c.surface.fill(theme.PAPER)
        c.draw(sprite, (80.3, 77.7))
        return pygame.image.tobytes(c.surface, "RGB")

    token = decor.token("holmes", 70).shadowed(4, 3)
    assert token.cropped().surface(scale).width < token.surface(scale).width
    assert drawn(token.cropped()) == drawn(token)


def test_an_escaped_name_is_not_read_as_markup():
    name = r"**7♣\**"
    width, _ = text.rich_size(text.escape(name), theme.BODY)
    assert width == pytest.approx(text.text_width(name, theme.BODY))
    assert text.rich_size(name, theme.BODY)[0] < width


@pytest.mark.parametrize(
    ("ink", "suits"), [(theme.TEXT, theme.SUIT_ON_NIGHT), (theme.INK, theme.SUIT_ON_PAPER)]
)
def test_a_card_takes_its_suits_colour_for_the_ground_it_is_on(ink, suits):
    assert bytes.fromhex(f"{suits['♥'][1:]}FF") in dots(text.rich("Guess 7♥", theme.PROMPT, ink))


def test_a_heading_falls_back_only_for_letters_that_it_lacks():
    assert fonts.able(theme.HEADING, "Zoë Ng").face == "display"
    assert fonts.able(theme.HEADING, "Жук").face == "bold"


def test_a_sentence_wraps_to_the_height_that_it_measures():
    sentence = "Both must be **right**, or neither is revealed. " * 3
    _, height = text.rich_size(sentence, theme.BODY, 200)
    assert height > 4 * theme.BODY.size
    assert text.rich(sentence, theme.BODY, theme.TEXT, 200).surface(2).height == round(2 * height)


def test_a_composed_sprite_is_painted_once_for_each_scale():
    scales = []

    def paint(c, _):
        scales.append(c.scale)

    sizes = [compose((10, 20), paint, "same").surface(scale).size for scale in (1, 2, 1, 2)]
    assert (scales, sizes[:2]) == ([1, 2], [(10, 20), (20, 40)])


def test_the_cache_keeps_to_its_budget_and_keeps_what_is_in_use():
    cache, favourite = SurfaceCache(screens=0.1), pygame.Surface((100, 100))
    cache.keep("favourite", favourite)
    for number in range(100):
        cache.keep(number, pygame.Surface((100, 100)))
        assert cache.get("favourite") is favourite and cache.pixels <= cache.budget
    assert cache.get(0) is None


def test_a_large_box_has_round_corners_and_an_unbroken_outline():
    box = shapes.box((300, 200), "#0000FF", 20, "#FF0000", 2).surface(1)
    edges = {tuple(box.get_at(spot)) for spot in ((150, 0), (150, 199), (0, 100), (299, 100))}
    assert edges == {(255, 0, 0, 255)}
    assert (box.get_at((150, 100)), box.get_at((299, 199)).a) == (pygame.Color("blue"), 0)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all():
    dice, size = Random(1), (400, 225)
    screen, window = Screen(size), pygame.Surface(size)
    tokens = [decor.token(name, 200) for name in ("holmes", "jack", "bert", "gull")]
    pieces = [[token, (400 + 90 * place, 400), 1] for place, token in enumerate(tokens)]

    def paint_first(c, piece):
        c.draw(piece[0], piece[1], alpha=piece[2])

    for frame in range(400):
        piece = dice.choice(pieces)
        match dice.randrange(12):  # Mostly only the light changes.
            case 0:
                piece[1] = (dice.uniform(-50, 1650), dice.uniform(-50, 950))
            case 1:
                piece[2] = dice.choice((0, 0.5, 1))
            case 2:
                dice.shuffle(pieces)
        plain = Canvas(pygame.Surface(size), screen.scale)
        plain.surface.fill(theme.NIGHT)
        for c in (screen, plain):
            c.repeat(paint_first, tuple(pieces[0]))
            with c.clipped((200, 100, 1100, 600)):
                for other in pieces[1:]:
                    paint_first(c, other)
            c.glow(pieces[1][1], 100, theme.LAMP)
            c.glow((700, 400), 150, theme.LAMP, frame % 3 / 3)
        screen.show(window, whole=frame == 0)
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(plain.surface, "RGB")


def test_late_frames_put_off_an_unhurried_panel_briefly_and_nothing_else():
    screen, window = Screen((160, 90)), pygame.Surface((160, 90))
    screen.late = lambda: True

    def panel(c, colour):
        c.rect((0, 0, 800, 900), colour)

    def piece(c, colour):
        c.rect((800, 0, 800, 900), colour)

    def frame(colour):
        screen.unhurried(panel, colour)
        screen.repeat(piece, colour)
        screen.show(window, whole=False)
        return window.get_at((40, 45)), window.get_at((120, 45)), bool(screen.put_off)

    red, blue = pygame.Color("#FF0000"), pygame.Color("#0000FF")
    assert frame("#FF0000") == (red, red, False)
    assert [frame("#0000FF") for _ in range(3)] == [(red, blue, True), (red, blue, True), (blue, blue, False)]
    screen.late = lambda: False
    assert frame("#FF0000") == (red, red, False)


@pytest.mark.parametrize(("one", "other"), ["汉字", "かな", "한글"])
@pytest.mark.parametrize("font", [theme.BODY, theme.HEADING])
def test_asian_letters_are_drawn_as_themselves_and_not_as_one_box(one, other, font):
    if not fonts.can_draw(one):
        pytest.skip("This system has no font for them.")
    first, second = (text.plain(f"Ada {letter}!", font, theme.TEXT) for letter in (one, other))
    assert dots(first) != dots(second)
    assert first.surface(1).width == pytest.approx(text.text_width(f"Ada {one}!", font), abs=4)


def test_a_slow_picture_outlasts_quick_ones_that_came_after_it():
    cache, slow = SurfaceCache(screens=0.1), pygame.Surface((100, 100))
    cache.keep("slow", slow, seconds=0.02)
    for number in range(50):
        cache.keep(number, pygame.Surface((100, 100)), seconds=0.001)
    assert cache.get("slow") is slow and cache.get(0) is None


@pytest.mark.parametrize("size", range(8, 20))
def test_an_accented_capital_stands_on_the_same_line_as_a_bare_one(size):
    def foot(letter):
        return fonts.render(letter, theme.Font("bold", size), theme.PAPER, 1).get_bounding_rect(128).bottom

    assert [*map(foot, "ÔÜÉ")] == [*map(foot, "OUE")]
