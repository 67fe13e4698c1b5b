"""Reads the command line, and runs it in a window or in the terminal."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from coldtrail.words.language import tr

INTERRUPTED, _MISUSE = 130, 2
_WINDOWLESS = ("verify", "review", "puzzles", "arena", "friends")
_MEND_PYGAME = "  {pip} uninstall -y pygame pygame-ce\n  {pip} install pygame-ce"


def _run(args: Namespace) -> int:
    if args.command in _WINDOWLESS or getattr(args, "headless", False):
        from coldtrail.cli.commands import run
    elif _has_pygame_ce():
        gc.disable()  # Modules leave no garbage, and no later collection need walk them.
        from coldtrail.cli.window import run

        gc.freeze()
        gc.enable()
    else:
        pip = f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"
        print(tr("pygame-ce is missing, or has pygame installed over it. To mend it, run:"), file=sys.stderr)
        print(_MEND_PYGAME.format(pip=pip), file=sys.stderr)
        return _MISUSE
    return run(args)


def _has_pygame_ce() -> bool:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except (ImportError, AttributeError):
        return False
    return hasattr(pygame, "IS_CE")


def main(words: Sequence[str] | None = None) -> int:
    from coldtrail.cli.parser import parse
    from coldtrail.cli.streams import steadied
    from coldtrail.cli.usage import translate_argparse
    from coldtrail.storage.settings import SettingsFile
    from coldtrail.words import catalogues

    args = Namespace()
    with steadied():
        try:
            catalogues.speak(catalogues.wanted(SettingsFile().settings.language))
            translate_argparse()
            args = parse(sys.argv[1:] if words is None else words)
            code = _run(args)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception as error:
            return _give_up(error, getattr(args, "json", False))
    return code


def _give_up(error: Exception, as_json: bool) -> int:
    from coldtrail.runtime import errors
    from coldtrail.words.failures import trouble_in_words

    trouble = errors.report(error)
    code, why = errors.FAILED, partial(trouble_in_words, trouble)
    with suppress(ImportError, OSError):  # What failed may be the install, or stdout.
        from coldtrail.cli.outcome import fail
        from coldtrail.game.bots import BotError

        cause = {BotError: "bot_failed", errors.ScreenshotError: "cannot_write"}.get(type(trouble.error))
        code = _MISUSE if cause else code
        return fail(code, cause or "failed", why, as_json)
    print(why(), file=sys.stderr)
    return code
