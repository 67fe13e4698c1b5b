import pytest

from coldtrail.scenes.kit.agenda import Agenda
from coldtrail.scenes.kit.pace import (
    AMBIENT_SECONDS,
    DOZING_POLL_SECONDS,
    LONGEST_DOZE,
    RESTING_POLL_SECONDS,
    Pace,
)


class Sleeper(Agenda):
    """Its waits move a clock on, and take no time."""

    now = 0.0

    def wait(self, seconds):
        self.now += 0 if self.woken else seconds
        return self.woken


def rest(idle_for=AMBIENT_SECONDS, may_doze=True, meanwhile=lambda agenda: False, timer=None):
    agenda = Sleeper()
    pace = Pace(lambda: agenda.now, agenda, lambda: meanwhile(agenda))
    pace.last_use = -idle_for
    if timer:
        agenda.at(timer, None)
    pace.rest(may_doze)
    return agenda.now


def test_a_doze_lasts_until_the_next_timer():
    assert rest(timer=1) == pytest.approx(1)
    assert rest() == pytest.approx(LONGEST_DOZE)


@pytest.mark.parametrize("meanwhile", [lambda agenda: True, Agenda.wake], ids=["input", "a wake-up"])
def test_a_doze_ends_at_the_first_news(meanwhile):
    assert rest(meanwhile=meanwhile) == pytest.approx(DOZING_POLL_SECONDS)


def test_there_is_no_doze_just_after_use_or_with_pictures_to_make():
    assert rest(idle_for=1) == rest(may_doze=False) == pytest.approx(RESTING_POLL_SECONDS)


def test_a_wake_up_ends_waits_until_it_has_been_attended_to():
    agenda = Agenda()
    agenda.wake()
    agenda.wake()
    assert agenda.wait(0) and agenda.wait(0)
    assert agenda.attend(0)
    assert not agenda.wait(0) and not agenda.attend(0)
