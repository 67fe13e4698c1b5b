"""Turns the words of a command line, or of a double-click, into a command and its arguments."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from coldtrail.cli.options import UNSAID, add_options, plain_word
from coldtrail.net.text import printable_lines
from coldtrail.runtime.files import typed_path
from coldtrail.runtime.version import VERSION
from coldtrail.words.language import in_english, mark, one_of, tr

_PURPOSE = mark("Cold Trail: Fugitive and Mr. Jack, against a bot, on one screen, or with a friend anywhere.")
_WINDOW = "--size --screenshot"
_TERMS = "--board --head-start --clock --pairs"
_EITHER = f"--name --headless --bot --pace --record --json {_WINDOW}"
_TABLE = f"{_TERMS} --role --port --bind --password --no-spectators --internet --relay --befriend"
_COMMANDS = {
    "play": (
        mark("play a bot, or share this screen"),
        f"game {_TERMS} --role --bot --hotseat --seed {_WINDOW}",
    ),
    "daily": (mark("take the case of the day"), f"--date {_EITHER}"),
    "demo": (mark("watch two bots"), f"game {_TERMS} --seed {_EITHER}"),
    "host": (mark("open a table"), f"game {_TABLE} --no-seat --announce {_EITHER}"),
    "join": (mark("take the other seat at a table"), f"address --password --relay --befriend {_EITHER}"),
    "watch": (mark("spectate at a table"), f"address --password --relay {_EITHER}"),
    "meet": (mark("play a friend again, with no code"), f"friend game? {_TABLE} {_EITHER}"),
    "friends": (mark("list your friends"), "--remove --json"),
    "resume": (mark("carry on the latest unfinished game"), f"--relay {_EITHER}"),
    "replay": (mark("step through a record"), f"file {_WINDOW}"),
    "verify": (mark("audit a record"), "file --json"),
    "review": (mark("ask the coach about a record"), "file --json"),
    "export": (mark("make a web page or a picture of a record"), "file --to"),
    "puzzles": (mark("count the puzzles, or prove them"), "--check --json"),
    "arena": (
        mark("bots against bots, on all cores"),
        "game --hider --hunter --games --board --head-start --seed --json",
    ),
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message may quote a file's name, whatever is in it."""
        super().error(printable_lines(message))


def parse(words: Sequence[str]) -> Namespace:
    opener = _window_parser(add_help=False, allow_abbrev=False)
    if opened := _opened(opener, words):
        return opened
    parser = _window_parser(
        description=tr(_PURPOSE),
        epilog=tr(
            "With no command: the title screen. With only a record, an invite link or a code: opens it."
        ),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"Cold Trail {VERSION}",
        help=tr("show program's version number and exit"),
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for command, (purpose, names) in _COMMANDS.items():
        subparser = commands.add_parser(command, help=tr(purpose), description=tr(purpose))
        add_options(subparser, names)
    commands.choices["meet"].set_defaults(clock=UNSAID)
    if words and words[0].lower() in _COMMANDS:
        words = [words[0].lower(), *words[1:]]
    args = parser.parse_args(words, Namespace(size=None, screenshot=None))
    if "game" in args:
        # With no game named, `meet` settles that of the friend's last terms.
        args.settle_game = partial(_settle_game, args, commands.choices[args.command])
        if args.game is not None:
            args.settle_game()
    if vars(args).get("befriend") and not args.headless:
        parser.error(tr("--befriend needs --headless: in a window, the offer is on the result screen"))
    if "address" in args:
        args.address = " ".join(args.address)
    return args


def _window_parser(**options: Any) -> ArgumentParser:
    parser = _Parser(prog="coldtrail", **options)
    add_options(parser, _WINDOW)
    return parser


def _opened(parser: ArgumentParser, words: Sequence[str]) -> Namespace | None:
    """What a double-click means, unless the words are a command.

    The system is told to put `--` first, so that a link with quotes and spaces in it can pass no option.
    """
    if words and words[0].lower() in _COMMANDS:
        return None
    cut = words.index("--") if "--" in words else len(words)
    args, loose = parser.parse_known_args(words[:cut], Namespace(command=None, size=None, screenshot=None))
    if loose and (loose[0].lower() in _COMMANDS or loose[0].startswith("-")):
        return None
    text = " ".join([*loose, *words[cut + 1 :]]).strip()
    if not text:
        return args
    if options := [word for word in loose if word.startswith("--")]:
        parser.error(tr("{option} needs a command before it, such as join or replay", option=options[0]))
    return _open(args, text)


def _open(args: Namespace, text: str) -> Namespace | None:
    from coldtrail.net.invite.code import looks_like_invite

    if text.startswith("file://"):
        from urllib.parse import urlsplit
        from urllib.request import url2pathname

        text = url2pathname(urlsplit(text).path)
    is_link = text.lower().startswith("coldtrail:")
    if not is_link and (text.lower().endswith(".ctrail") or os.path.isfile(text)):  # noqa: PTH113
        args.command, args.file = "replay", typed_path(text)
    elif is_link or looks_like_invite(text):
        args.command, args.address = "invite", text
    return args if args.command else None


def _settle_game(args: Namespace, parser: ArgumentParser) -> None:
    """Check the arguments whose choices depend on the game, and turn its own words into the common ones."""
    from coldtrail.game.catalog import GAMES
    from coldtrail.game.core import Role
    from coldtrail.words.games import wording

    def check(word: str, choices: Sequence[str], refusal: str, **holes: str) -> None:
        if word not in choices:
            parser.error(tr(refusal, word=repr(word), choices=one_of(choices), **holes))

    if args.game not in GAMES:
        with in_english():
            args.game = {plain_word(wording(name).title()): name for name in GAMES}.get(args.game, args.game)
    check(args.game, list(GAMES), mark("there is no game {word}: choose {choices}"))
    words = wording(args.game)
    if args.board is not None:
        check(
            args.board,
            GAMES[args.game].boards,
            mark("{game} has no board {word}: choose {choices}"),
            game=words.title(),
        )
    _settle_head_start(args, parser, GAMES[args.game].head_starts, words.title())
    if "role" in args:
        with in_english():
            roles = {word.lower(): role.value for role in Role for word in (role, words.role(role))}
        check(
            args.role,
            [*roles, "random"],
            mark("{game} has no role {word}: choose {choices}"),
            game=words.title(),
        )
        args.role = roles.get(args.role, "random")
    if "hotseat" in args and args.hotseat and args.bot:
        parser.error(tr("choose either --bot or --hotseat"))


def _settle_head_start(args: Namespace, parser: ArgumentParser, choices: Sequence[int], title: str) -> None:
    if args.head_start is not None and len(choices) == 1:
        parser.error(tr("{game} has no head start", game=title))
    args.head_start = args.head_start or 0
    if args.head_start not in choices:
        parser.error(
            tr(
                "there is no head start {number}: choose 0 to {most}",
                number=args.head_start,
                most=max(choices),
            )
        )
