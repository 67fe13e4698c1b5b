"""The commands that need no window."""

import io
import sys
from argparse import Namespace
from dataclasses import replace

from game.bots import DEFAULT_LEVEL
from net.link.address import DEFAULT_PORT
from net.link.lobby import TablePlan
from net.play import local
from net.store.settings import Settings, SettingsFile
from net.terminal import arena, headless, verify
from net.terminal.outcome import tell


def run(args: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    match args.command:
        case "verify":
            return verify.run(args.file, args.json)
        case "arena":
            return arena.run(args.game, args.board, args.hider, args.hunter, args.games, args.seed, args.json)
    return _play(args)


def table_plan(args: Namespace, settings: Settings) -> TablePlan:
    return TablePlan(
        local.terms(args.game, args.role, args.board),
        args.name or settings.name,
        port=DEFAULT_PORT if args.port is None else args.port,
        bind=args.bind or "",
        password=args.password,
        spectators=not args.no_spectators,
        announce=settings.uses_lan,
    )


def _play(args: Namespace) -> int:
    stored = SettingsFile()
    if stored.problem:
        tell(stored.problem)
    name, bot, pace = args.name or stored.settings.name, args.bot or DEFAULT_LEVEL, args.pace or 0.0
    options = headless.Options(name, bot, pace, args.record, args.json)
    match args.command:
        case "demo":
            return headless.demo(local.terms(args.game, board=args.board), args.seed, args.name, options)
        case "host":
            plan = replace(table_plan(args, stored.settings), bot=bot, pace=pace)
            return headless.host(plan, options)
        case "join" | "watch":
            return headless.join(args.address, args.password, args.command == "watch", options)
    return headless.resume(options)
