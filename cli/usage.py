"""Has argparse say its own words in the player's language."""

import argparse

from coldtrail.words.language import current, mark

_ARGPARSE_SAYS = (
    mark("usage: "),
    mark("positional arguments"),
    mark("options"),
    mark("show this help message and exit"),
    mark("%(prog)s: error: %(message)s\n"),
    mark("argument %(argument_name)s: %(message)s"),
    mark("unrecognized arguments: %s"),
    mark("the following arguments are required: %s"),
    mark("expected one argument"),
    mark("expected at least one argument"),
    mark("ignored explicit argument %r"),
    mark("ambiguous option: %(option)s could match %(matches)s"),
    mark("invalid choice: %(value)r (choose from %(choices)s)"),
    mark("invalid %(type)s value: %(value)r"),
)


def translate_argparse() -> None:
    """It asks gettext for a catalogue in the system's folders, and has no way to be given another."""
    vars(argparse)["_"] = lambda text: current().gettext(text) if text in _ARGPARSE_SAYS else text
