"""How the menus present each game. The rules are not imported, so the title comes up without them."""

from collections.abc import Mapping
from typing import NamedTuple

from coldtrail.scenes.kit.theme import Colour
from coldtrail.words.language import mark, tr, tr_as


class Figure(NamedTuple):
    art: str
    centre: tuple[float, float]
    width: float


class Part(NamedTuple):
    english_name: str
    portrait: str
    english_pitch: str

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def pitch(self) -> str:
        return tr(self.english_pitch)


class GameInfo(NamedTuple):
    english_title: str
    """As `words` enters it in the catalogues, apart from the role of the same name."""
    english_tagline: str
    colour: Colour
    moon: bool
    figures: tuple[Figure, ...]
    parts: Mapping[str, Part]
    english_boards: Mapping[str, str]

    @property
    def title(self) -> str:
        return tr_as("the game", self.english_title)

    @property
    def tagline(self) -> str:
        return tr(self.english_tagline)

    @property
    def boards(self) -> dict[str, str]:
        return {board: tr(name) for board, name in self.english_boards.items()}


GAME_INFO = {
    "fugitive": GameInfo(
        "Fugitive",
        mark("A chase in 44 cards"),
        "#E8873A",
        moon=False,
        figures=(
            Figure("aeroplane", (238, 56), 92),
            Figure("agent", (226, 208), 186),
            Figure("fugitive", (120, 176), 250),
        ),
        parts={
            "hider": Part(mark("Fugitive"), "fugitive", mark("Lay a hidden trail and reach the plane.")),
            "hunter": Part(mark("Agent"), "agent", mark("Uncover every hideout before she flies.")),
        },
        english_boards={},
    ),
    "jack": GameInfo(
        "Mr. Jack",
        mark("Eight suspects, eight rounds"),
        "#7A1F33",
        moon=True,
        figures=(
            Figure("jack", (158, 158), 276),
            Figure("holmes", (62, 226), 150),
            Figure("stealthy", (256, 226), 150),
        ),
        parts={
            "hider": Part(mark("Jack"), "jack", mark("Slip away in the dark, or last until dawn.")),
            "hunter": Part(mark("Detective"), "holmes", mark("Clear the innocent, then make your arrest.")),
        },
        english_boards={"2006": mark("Original, 2006"), "2016": mark("Revised, 2016")},
    ),
}


def game_titles() -> dict[str, str]:
    return {game: info.title for game, info in GAME_INFO.items()}
