import pytest

from tests.net.fair.mischief import check_one_altered_entry


@pytest.mark.parametrize("seed", range(30))
def test_one_altered_entry_never_blames_the_honest_seat_nor_verifies_anything_illegal(game, seed):
    check_one_altered_entry(game, seed)
