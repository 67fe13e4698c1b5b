"""The player's language. Every sentence goes through here whole, with named holes, when it is shown."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from gettext import NullTranslations
from typing import Literal

ENGLISH = NullTranslations()
ENGLISH_USAGE = {
    "group": ",",
    "decimal": ".",
    "percent": "{0}%",
    "standard 2": "{0} and {1}",
    "standard middle": "{0}, {1}",
    "standard end": "{0} and {1}",
    "or 2": "{0} or {1}",
    "or middle": "{0}, {1}",
    "or end": "{0} or {1}",
}
"""How numbers and lists are written. Babel's data takes 5 MiB, so these are compiled into each catalogue."""

_chosen = ENGLISH
_forced: ContextVar[NullTranslations | None] = ContextVar("language", default=None)


def use(translations: NullTranslations) -> None:
    global _chosen
    _chosen = translations


@contextmanager
def in_english() -> Iterator[None]:
    """For JSON and the API, which programs read."""
    token = _forced.set(ENGLISH)
    try:
        yield
    finally:
        _forced.reset(token)


def tr(text: str, /, **holes: object) -> str:
    return _fill(current().gettext(text), **holes)


def tr_count(one: str, many: str, count: int, /, **holes: object) -> str:
    """The number fills the hole `{count}`."""
    return _fill(current().ngettext(one, many, count), count=count, **holes)


def tr_as(context: str, text: str, /, **holes: object) -> str:
    """For English that has several meanings, such as "Draw"."""
    return _fill(current().pgettext(context, text), **holes)


def mark(text: str) -> str:
    """Puts a constant's text in the catalogue. Pass it through `tr` where it is shown."""
    return text


def grouped(number: int) -> str:
    """With its thousands set apart as the language does it. A hole asks for this by `{score:,}`."""
    return f"{number:,d}".replace(",", _usage("group"))


def decimal(number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", _usage("decimal"))


def percent(share: float, places: int = 0) -> str:
    return _usage("percent").format(decimal(100 * share, places) if places else round(100 * share))


class _Number(int):
    def __format__(self, spec: str) -> str:
        return grouped(int(self)) if spec == "," else super().__format__(spec)


def _fill(text: str, /, **holes: object) -> str:
    if ":,}" in text:
        holes = {name: _Number(each) if isinstance(each, int) else each for name, each in holes.items()}
    return text.format(**holes)


def all_of(items: Sequence[str]) -> str:
    return _listed(items, "standard")


def one_of(items: Sequence[str]) -> str:
    return _listed(items, "or")


def with_commas(items: Iterable[str]) -> str:
    """A list with no "and" before its last item."""
    return tr_as("between the items of a list", ", ").join(items)


def in_turn(sentences: Iterable[str]) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    # Translators: a space, or U+200B (a space of no width) where sentences are not spaced.
    return tr_as("between sentences", " ").replace("\u200b", "").join(filter(None, sentences))


def _listed(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    if len(items) < 2:
        return "".join(items)
    head = reduce(_usage(f"{style} middle").format, items[:-1])
    return _usage(f"{style} {'2' if len(items) == 2 else 'end'}").format(head, items[-1])


def _usage(name: str) -> str:
    return current().pgettext(name, ENGLISH_USAGE[name])


def current() -> NullTranslations:
    return _forced.get() or _chosen


def locale() -> str:
    """As Babel names it, such as `de` or `zh_Hans`."""
    return current().info().get("language", "en_GB")
