"""Every argument that a command may take, and how its text is read."""

import os
import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from coldtrail.runtime.files import typed_path
from coldtrail.storage.settings import LEVELS
from coldtrail.words.language import mark, one_of, tr, with_commas

LONGEST_SIDE, LONGEST_PACE, LAST_PORT = 8192, 3600, 65535
UNSAID = object()
"""Stands for an option that was left out, where None is one of its values."""


def plain_word(text: str) -> str:
    return re.sub(r"[\s._-]", "", text).lower()


def _between(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        raise ArgumentTypeError(
            tr("{text} is not between {least} and {most}", text=repr(text), least=least, most=most)
        )

    return number


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,4})\s*[x×]\s*(\d{1,4})\s*", text.lower())
    if not found or max(map(int, found.groups())) > LONGEST_SIDE:
        raise ArgumentTypeError(
            tr(
                "{text} is not a size such as 1280x720, up to {most} a side",
                text=repr(text),
                most=LONGEST_SIDE,
            )
        )
    return int(found[1]), int(found[2])


def _bot(*levels: str) -> Callable[[str], str]:
    def bot(text: str) -> str:
        if ":" in text:
            return _outsider(text)
        if plain_word(text) not in levels:
            choices = one_of([*levels, "package.module:function", "file.py:function"])
            raise ArgumentTypeError(tr("{text} is not one of {choices}", text=repr(text), choices=choices))
        return plain_word(text)

    return bot


def _outsider(text: str) -> str:
    from coldtrail.game.bots import BotError, Outsider
    from coldtrail.words.failures import bot_failure

    source, _, name = (part.strip() for part in text.rpartition(":"))
    if not (source and name):
        raise ArgumentTypeError(tr("name a bot as package.module:function or file.py:function"))
    folder = Path()
    if source.lower().endswith(".py") or re.search(r"^\.|[/\\]", source):
        file = typed_path(source if source.lower().endswith(".py") else f"{source}.py")
        if not os.path.isfile(file):  # noqa: PTH113 - Path raises on odd names
            raise ArgumentTypeError(tr("there is no file {file}", file=repr(str(file))))
        source, folder = str(file), file.parent
    # Last, so that nothing in the bot's folder stands in for the game's modules or Python's.
    with suppress(OSError):
        sys.path.append(str(folder.absolute()))
    bot = Outsider(f"{source}:{name}")
    try:
        with redirect_stdout(sys.stderr):
            bot.load()
    except BotError as error:
        raise ArgumentTypeError(bot_failure(error)) from error
    return bot


def _clock(text: str) -> object:
    from coldtrail.net.fair.bodies import TimeControl
    from coldtrail.words.audit import how_to_write_a_clock

    try:
        return None if plain_word(text) == "off" else TimeControl.parse(text)
    except ValueError as error:
        raise ArgumentTypeError(how_to_write_a_clock()) from error


def _day(text: str) -> object:
    from datetime import date

    try:
        day = date.fromisoformat(text.strip())
    except ValueError as error:
        raise ArgumentTypeError(tr("{text} is not a date such as 2026-03-14", text=repr(text))) from error
    if day > date.today():
        raise ArgumentTypeError(tr("{day} is still to come", day=day))
    return day


def _pairs(text: str) -> float:
    from coldtrail.net.fair.bodies import MAX_PAIRS

    return _between(int, 1, MAX_PAIRS)(text)


def _relay(text: str) -> str:
    from coldtrail.net.invite.address import parse_relay
    from coldtrail.net.invite.failures import JoinError
    from coldtrail.words.network import join_failure

    try:
        parse_relay(text)
    except JoinError as error:
        raise ArgumentTypeError(join_failure(error)) from error
    return text


_ARENA_LEVEL = {"type": _bot(*LEVELS, "random", "baseline"), "metavar": "BOT", "required": True}
OPTIONS: dict[str, dict[str, Any]] = {
    "game": {"metavar": "GAME", "type": plain_word, "help": mark("fugitive or jack")},
    "game?": {
        "metavar": "GAME",
        "nargs": "?",
        "type": plain_word,
        "help": mark("fugitive or jack; without it, your last terms"),
    },
    "friend": {"metavar": "FRIEND", "help": mark("a friend's name or fingerprint")},
    "--befriend": {"action": "store_true", "help": mark("offer or accept friendship")},
    "--remove": {"metavar": "FRIEND", "help": mark("first take this friend off the list")},
    "address": {
        "metavar": "ADDRESS",
        "nargs": "+",
        "help": mark("an invite code or link, or an IP address or host name, with or without port"),
    },
    "file": {"metavar": "FILE", "type": typed_path, "help": mark("a game's record")},
    "--role": {
        "type": plain_word,
        "default": "random",
        "help": mark("hider, hunter, random or the game's own word"),
    },
    "--board": {"type": plain_word, "help": mark("Mr. Jack's board: 2006 (the default) or 2016")},
    "--head-start": {
        "type": int,
        "metavar": "N",
        "help": mark("deal the Fugitive N more cards from each pile: 0 (the default), 1 or 2"),
    },
    "--bot": {"type": _bot(*LEVELS), "help": mark("{levels}, package.module:function or file.py:function")},
    "--clock": {
        "type": _clock,
        "metavar": "MINUTES+SECONDS",
        "help": mark("each player's time, and a move's increment"),
    },
    "--pairs": {"type": _pairs, "metavar": "N", "default": 0, "help": mark("a match of N pairs of games")},
    "--internet": {
        "action": "store_true",
        "help": mark("let a friend in from anywhere, by a code and a relay"),
    },
    "--announce": {
        "action": "store_true",
        "help": mark("with --internet, list the table on this network too"),
    },
    "--relay": {"type": _relay, "metavar": "HOST:PORT", "help": mark("use this relay")},
    "--date": {"type": _day, "metavar": "YYYY-MM-DD", "help": mark("an earlier day's case")},
    "--check": {"action": "store_true", "help": mark("prove every puzzle again")},
    "--hotseat": {"action": "store_true", "help": mark("two people at one screen")},
    "--seed": {"type": int, "metavar": "N", "help": mark("repeat a game")},
    "--port": {
        "type": _between(int, 0, LAST_PORT),
        "metavar": "N",
        "help": mark("the TCP port; 0 picks a free one"),
    },
    "--bind": {"metavar": "ADDRESS", "help": mark("listen on this address only")},
    "--password": {"metavar": "P", "default": "", "help": mark("the table's password")},
    "--no-spectators": {"action": "store_true", "help": mark("let nobody watch")},
    "--no-seat": {"action": "store_true", "help": mark("sit out, and seat the first two who join")},
    "--name": {"help": mark("the name that others see")},
    "--headless": {
        "action": "store_true",
        "help": mark("no window: a bot plays, and the game is told on stderr"),
    },
    "--pace": {
        "type": _between(float, 0, LONGEST_PACE),
        "metavar": "SECONDS",
        "help": mark("between a bot's moves"),
    },
    "--record": {"type": typed_path, "metavar": "FILE", "help": mark("also write the game's record here")},
    "--to": {
        "type": typed_path,
        "metavar": "OUT",
        "required": True,
        "help": mark("the file to write, ending in .html, .png or .ctrail"),
    },
    "--json": {"action": "store_true", "help": mark("print the result as one JSON object")},
    "--hider": {
        **_ARENA_LEVEL,
        "help": mark("the hider's level, package.module:function or file.py:function"),
    },
    "--hunter": {
        **_ARENA_LEVEL,
        "help": mark("the hunter's level, package.module:function or file.py:function"),
    },
    "--games": {
        "type": _between(int, 1, 10**7),
        "metavar": "N",
        "required": True,
        "help": mark("how many to play"),
    },
    "--size": {"type": _size, "metavar": "WxH", "default": SUPPRESS, "help": mark("the window's size")},
    "--screenshot": {
        "type": typed_path,
        "metavar": "FILE",
        "default": SUPPRESS,
        "help": mark("save a frame and exit"),
    },
}


def add_options(parser: ArgumentParser, names: str) -> None:
    for name in names.split():
        parser.add_argument(
            name.rstrip("?"),
            **{**OPTIONS[name], "help": tr(OPTIONS[name]["help"], levels=with_commas(LEVELS))},
        )
