"""Reads a `.po` file with Babel, and tells which of its translations are fit to show."""

import re
from codecs import BOM_UTF8
from collections import Counter
from gettext import c2py
from io import BytesIO
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from coldtrail.words.language import ENGLISH_USAGE

_PERCENT = re.compile(r"%(?:\(\w+\))?[sr]?")
"""The holes of argparse, which also trips over a stray percent sign."""
_COUNT = "{count}"


def compiled(code: str, po: bytes) -> bytes | None:
    """As a `.mo` file, if it can be read. A flawed translation is left out, so that its English shows."""
    try:
        catalogue = read_po(BytesIO(po.removeprefix(BOM_UTF8)), abort_invalid=True)
        catalogue.locale = locale = Locale.parse(code)
        list(map(c2py(catalogue.plural_expr), range(100)))
    except (PoFileError, UnknownLocaleError, ValueError, LookupError, ZeroDivisionError):
        return None
    for message in list(catalogue):
        if message.id and flaw(message, catalogue.num_plurals):
            catalogue.delete(message.id, message.context)
    for name, english in ENGLISH_USAGE.items():
        catalogue.add(english, _usage(locale, name), context=name)
    mo = BytesIO()
    write_mo(mo, catalogue)
    return mo.getvalue()


def flaw(message: Message, plurals: int) -> str:
    """What is wrong with a translation, for its translator. Empty if nothing is."""
    english, forms = _forms(message.id), _forms(message.string or "")
    if not any(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if len(forms) != (plurals if message.pluralizable else 1) or not all(forms):
        return f"needs {plurals} plural forms"
    for form in forms:
        try:
            given, wanted = _holes(form), [_holes(each) for each in english]
        except ValueError:
            return "a brace is unmatched"
        needed, known = set.intersection(*wanted), set.union(*wanted)
        if message.pluralizable:  # Only the last form must give the number: "one card" does without.
            needed = wanted[-1] if form is forms[-1] else needed - {_COUNT}
            known.add(_COUNT)
        if not needed <= given <= known or _percents(form) != _percents(english[-1]):
            return "the holes differ"
        if form.count("**") not in [each.count("**") for each in english]:
            return "the ** differ"
    return ""


def _usage(locale: Locale, name: str) -> str:
    if name == "group":
        return get_group_symbol(locale)
    if name == "decimal":
        return get_decimal_symbol(locale)
    if name == "percent":
        return format_percent(0, locale=locale).replace("0", "{0}")
    style, place = name.split()
    pattern: str = {**locale.list_patterns["standard"], **locale.list_patterns[style]}[place]
    return pattern


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else [*text]


def _holes(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _percents(text: str) -> Counter[str]:
    return Counter(_PERCENT.findall(text))
