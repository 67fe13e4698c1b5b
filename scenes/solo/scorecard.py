"""What a game against a bot earned, counted up on the result screen."""

from collections.abc import Callable
from functools import partial

from coldtrail.scenes.kit import decor, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.canvas import Canvas
from coldtrail.scenes.kit.motion import Timeline, Tween, out_back, out_quad
from coldtrail.scenes.kit.theme import Font
from coldtrail.scenes.shared.speech import Speech
from coldtrail.scenes.solo import badges, progress
from coldtrail.scenes.solo.rival import goals
from coldtrail.scenes.table.board_view import SECRETS_SIZE, Offer
from coldtrail.sessions.solo.ladder import Earnings, Outcome
from coldtrail.sessions.solo.medals import Medal
from coldtrail.storage.career import Standing
from coldtrail.words.games import wording
from coldtrail.words.language import grouped, tr

WIDTH, LEAST_HEIGHT = SECRETS_SIZE[0], 162
CAPTION_Y, FIRST_LINE, LINE_PITCH = 18, 50, 29
SUMS_RIGHT, TOTAL_X, STARS_LEFT, STAR_SIZE, STAR_PITCH = 380, 545, 710, 36, 43
TOTAL_FONT, TOTAL_Y, BEST_Y = Font("display", 64), 80, 136
LINE_SECONDS, STAR_SECONDS, FIRST_DELAY = 0.35, 0.3, 0.3


class Scorecard:
    def __init__(
        self,
        app: App,
        outcome: Outcome,
        earnings: Earnings,
        medals: list[Medal],
        offers: Callable[[], tuple[Offer, ...]],
        last_word: Callable[[], Speech | None],
    ) -> None:
        self.earnings, self._offers, self._last_word = earnings, offers, last_word
        self._app, self._outcome, self._medals = app, outcome, medals
        self.reword()
        self.height = max(LEAST_HEIGHT, FIRST_LINE + LINE_PITCH * (len(earnings.points) - 0.5))
        self._lines: list[Tween] = []
        self._stars: dict[int, Tween] = {}
        """The stars that this game won, by their place."""

    @property
    def shown(self) -> int:
        """The score as far as it has counted."""
        return sum(round(line.value * points) for line, (_, points) in self._counting)

    def reword(self) -> None:
        self.offers, self.last_word = self._offers(), self._last_word()

    def start(self, timeline: Timeline) -> None:
        sound = partial(self._app.play, "tick")
        self._lines = [Tween(LINE_SECONDS, out_quad, on_start=sound) for _ in self.earnings.points]
        earlier, now = self._goals(self.earnings.before), self._goals(self.earnings.after)
        self._stars = {
            place: Tween(STAR_SECONDS, out_back, on_start=partial(self._app.play, "star"))
            for place, goal in enumerate(now)
            if goal != earlier[place]
        }
        timeline.wait(FIRST_DELAY)
        for tween in (*self._lines, *self._stars.values()):
            timeline.queue(tween)
        timeline.call(self._announce)

    def draw(self, c: Canvas) -> None:
        """With no stars at stake, the sums spread over their room."""
        spread = 1 if self.earnings.after else WIDTH / STARS_LEFT
        decor.caption(c, tr("Your score"), (0, CAPTION_Y), (STARS_LEFT - 30) * spread, theme.BRASS)
        for place, (line, (words, points)) in enumerate(self._counting):
            y, alpha = FIRST_LINE + LINE_PITCH * place, min(1, 3 * line.value)
            c.rich(words, (0, y), theme.LABEL, alpha=alpha)
            c.text(
                grouped(points), (SUMS_RIGHT * spread, y), theme.BUTTON, theme.PAPER, "midright", alpha=alpha
            )
        x = TOTAL_X * spread
        c.text(grouped(self.shown), (x, TOTAL_Y), TOTAL_FONT, theme.LAMP, "center")
        if self.shown > self.earnings.best_before:
            decor.pill(c, tr("Personal best"), (x, BEST_Y), theme.LAMP, solid=True)
        elif self.earnings.best_before:
            best = tr("Your best is {score:,}", score=self.earnings.best_before)
            c.text(best, (x, BEST_Y), colour=theme.MUTED, anchor="center")
        if self.earnings.after:
            self._draw_stars(c)

    @property
    def _counting(self) -> list[tuple[Tween, tuple[str, int]]]:
        sums = ((wording(self._outcome.game).points(each), each.amount) for each in self.earnings.points)
        return list(zip(self._lines, sums, strict=True))

    def _goals(self, standing: Standing | None) -> list[tuple[str, bool]]:
        return goals(self._outcome.bot, standing) if standing else []

    def _announce(self) -> None:
        progress.announce(self._app, self._medals)
        self._medals = []

    def _draw_stars(self, c: Canvas) -> None:
        decor.caption(c, tr("Stars"), (STARS_LEFT, CAPTION_Y), WIDTH, theme.BRASS)
        for place, (words, held) in enumerate(self._goals(self.earnings.after)):
            at = (STARS_LEFT + STAR_SIZE / 2, 54 + STAR_PITCH * place)
            grown = self._stars[place].value if place in self._stars else held
            c.draw(badges.star(STAR_SIZE, False), at)
            c.draw(badges.star(STAR_SIZE, True), at, zoom=grown)
            colour = theme.PAPER if grown else theme.MUTED
            c.rich(words, (at[0] + 32, at[1]), theme.LABEL, colour, width=WIDTH - at[0] - 32)
