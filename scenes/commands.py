"""The commands that open a window."""

import sys
from argparse import Namespace

from scenes.kit.app import App
from scenes.kit.display import NoDisplayError
from scenes.menus.title import TitleScene

MISUSE = 2


def run(args: Namespace) -> int:
    if args.screenshot and not args.screenshot.parent.is_dir():
        print(f"There is no folder {args.screenshot.parent} to save the screenshot in.", file=sys.stderr)
        return MISUSE
    try:
        app = App(args.size)
    except NoDisplayError as error:
        print(error, file=sys.stderr)
        return MISUSE
    app.push(TitleScene(app))
    if args.command is None:
        app.run(args.screenshot)
        return 0
    # Only now: the title screen needs none of the rules, the protocol or the network.
    from scenes import shortcuts

    return shortcuts.run(app, args)
