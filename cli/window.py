"""The commands that draw: in a window, or into a file."""

import os
import sys
from argparse import Namespace
from functools import partial

from coldtrail.net.text import printable
from coldtrail.runtime.errors import Trouble
from coldtrail.scenes.kit import loop
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.display import NoDisplayError
from coldtrail.scenes.routes import Router
from coldtrail.words.files import no_file
from coldtrail.words.language import tr

MISUSE = 2


def run(args: Namespace) -> int:
    if args.command == "export":
        from coldtrail.cli import export

        return export.run(args.file, args.to)
    if objection := _objection(args):
        print(printable(objection), file=sys.stderr)
        return MISUSE
    try:
        return _show(args)
    except NoDisplayError as error:
        print(error, file=sys.stderr)
        return MISUSE


def _objection(args: Namespace) -> str:
    if args.command == "replay" and not os.path.isfile(args.file):  # noqa: PTH113 - Path raises on odd names
        return no_file(args.file)
    if picture := args.screenshot:
        if not os.path.isdir(picture.parent):  # noqa: PTH112
            return tr("There is no folder {folder} to save the screenshot in.", folder=picture.parent)
        if os.path.isdir(picture):  # noqa: PTH112
            return tr(
                "{folder} is a folder. Name a file for the screenshot, such as {example}.",
                folder=picture,
                example=picture / "frame.png",
            )
    return ""


def _show(args: Namespace) -> int:
    app = App(args.size)
    app.on_trouble = partial(_show_failure, app)
    app.go = Router(app)
    app.go.title()
    if args.command is None:
        loop.run(app, args.screenshot)
        return 0
    # Only now: the title screen needs none of the rules, the protocol or the network.
    from coldtrail.cli import shortcuts

    return shortcuts.run(app, args)


def _show_failure(app: App, trouble: Trouble) -> None:
    from coldtrail.scenes.kit.failure import show_failure

    show_failure(app, trouble)
