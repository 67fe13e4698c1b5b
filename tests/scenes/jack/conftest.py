import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver():
    with Driver(size=(640, 360), draw=False) as driver:
        yield driver
