import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def player():
    with Driver() as driver:
        yield driver


@pytest.fixture
def driver():
    """Draws only when asked to look, which makes a long game quick."""
    with Driver(draw=False) as driver:
        yield driver
