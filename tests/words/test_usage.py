"""Lists and numbers come out as Babel writes them, from the little of its data that a catalogue keeps."""

import pytest
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from coldtrail.words import catalogues
from coldtrail.words.language import all_of, decimal, grouped, locale, one_of, percent, tr


@pytest.mark.parametrize("code", catalogues.codes())
def test_lists_and_numbers_are_babels(code):
    catalogues.speak(code)
    for items in ("a", "ab", "abc", "abcd", ["{0}", "{", "}"]):
        assert all_of(items) == format_list(items, "standard", locale())
        assert one_of(items) == format_list(items, "or", locale())
    for number in (0, 999, 1000, 1234567):
        assert grouped(number) == tr("{score:,}", score=number) == format_decimal(number, locale=locale())
    for share in (0, 0.114, 1, -0.86):
        assert percent(share) == format_percent(share, locale=locale())
    assert decimal(0.25, 3) == format_decimal(0.25, "0.000", locale=locale())
    assert percent(0.114, 1) == format_percent(0.114, locale=locale(), decimal_quantization=False)
