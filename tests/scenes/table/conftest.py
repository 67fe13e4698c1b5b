import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver():
    with Driver(draw=False) as driver:
        yield driver
