from itertools import combinations
from random import Random
from unittest.mock import Mock

import pytest
from pygame import FRect

from coldtrail.game.core import Role
from coldtrail.game.fugitive.cards import JOKER
from coldtrail.game.fugitive.table import Phase, Place, Stop, Table
from coldtrail.scenes.fugitive import cards, layout, seats
from coldtrail.scenes.fugitive.plan import Plan
from coldtrail.scenes.fugitive.spread import spread
from coldtrail.scenes.kit import theme
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.sprite import blank
from tests.scenes.fugitive.positions import open_table, position

# Three Diamonds, eleven cards dealt with the longest head start, and thirteen drawn.
MOST_CARDS = 3 + 11 + 13


def whole_and_index(pose):
    tab = pose.width == cards.TAB[0]
    whole = FRect((0, 0), cards.TAB if tab else cards.size(pose.width))
    whole.center = pose.at
    index = FRect(whole.topleft, [side * pose.width / cards.WIDTH for side in cards.INDEX])
    return whole, (whole if tab else index).inflate(-2, -2)


def trail_of(rng, most_tucked, escaped):
    stops, left = [Stop(0)], MOST_CARDS
    last = rng.randint(0, most_tucked) if escaped else 0
    while left > last:
        tucked = rng.randint(0, min(most_tucked, left - last - 1))
        stops.append(Stop(rng.choice([None, 1]), sprints=tucked))
        left -= 1 + tucked
    return (*stops, Stop(JOKER, sprints=last)) if escaped else tuple(stops)


@pytest.mark.parametrize("escaped", [False, True])
@pytest.mark.parametrize("most_tucked", [0, 1, 2, 4, 8, 26])
def test_every_card_of_the_longest_trails_shows_its_rank_suit_and_step(most_tucked, escaped):
    rng = Random(most_tucked)
    for _ in range(30):
        trail = trail_of(rng, most_tucked, escaped)
        slots = layout.slots(Table(trail=trail, phase=Phase.LAST_CHANCE if escaped else Phase.PLACE))
        poses = [
            pose
            for number, (stop, slot) in enumerate(zip(trail, slots, strict=False))
            for pose in (*layout.sprint_poses(stop.sprints, slot), layout.stop_pose(number, slot))
        ]
        boxes = list(map(whole_and_index, poses))
        assert not any(index.colliderect(over) for (_, index), (over, _) in combinations(boxes, 2))
        assert all(whole.left >= 0 and whole.right <= layout.LOG_BOX[0] for whole, _ in boxes)
        assert slots[-1 - escaped].x + cards.WIDTH <= layout.ESCAPE_X


def inked(draw, *args):
    c = Canvas(blank((theme.WIDTH // 2, theme.HEIGHT)), 1)
    draw(c, *args)
    return c.surface.get_bounding_rect(64)


@pytest.mark.parametrize(("head_start", "rows"), [(0, 1), (2, 2)])
def test_the_tags_of_raised_cards_stay_below_the_legend(head_start, rows, driver):
    visible = open_table(driver, position(head_start=head_start), Role.HIDER).board_view.visible
    hand, pointing = visible.hand(Role.HIDER), Mock(hover=lambda id: 1)
    assert (len(hand) > layout.ONE_ROW) == (rows == 2)
    for card in hand:
        plan = Plan(Place(card, tuple(other for other in hand if other != card)))
        tags = inked(seats.draw_tags, pointing, visible, plan, spread(visible, plan))
        assert tags.top >= inked(seats.draw_hand_caption, visible, plan).bottom > 0
