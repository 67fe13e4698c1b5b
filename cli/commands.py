"""The commands that need no window."""

from argparse import Namespace
from dataclasses import replace
from datetime import date

from coldtrail.cli import arena, daily, friends, headless, puzzles, review, verify
from coldtrail.cli.outcome import tell
from coldtrail.cli.plans import meeting_plan, relays_given, table_plan, terms_given
from coldtrail.game.bots import DEFAULT_LEVEL
from coldtrail.storage.friends import Friend
from coldtrail.storage.settings import SettingsFile
from coldtrail.words.files import settings_trouble


def run(args: Namespace) -> int:
    match args.command:
        case "verify":
            return verify.run(args.file, args.json)
        case "review":
            return review.run(args.file, args.json)
        case "puzzles":
            return puzzles.run(args.check, args.json)
        case "friends":
            return friends.run(args)
        case "arena":
            pairing = arena.Pairing(args.game, args.hider, args.hunter, args.board, args.head_start)
            return arena.run(pairing, args.games, args.seed, args.json)
    return _play(args)


def _play(args: Namespace) -> int:
    stored = SettingsFile()
    if stored.problem:
        tell(settings_trouble(stored.problem))
    name, bot, pace = args.name or stored.settings.name, args.bot or DEFAULT_LEVEL, args.pace or 0.0
    options = headless.Options(
        name, bot, pace, args.record, args.json, relays_given(args), vars(args).get("befriend", False)
    )
    match args.command:
        case "demo":
            return headless.demo(terms_given(args), args.seed, args.name, options)
        case "daily":
            return daily.run(args.date or date.today(), options)
        case "host":
            plan = replace(table_plan(args, stored.settings), bot=bot, pace=pace)
            return headless.host(plan, options)
        case "meet":
            if not isinstance(friend := friends.find(args.friend, args.json), Friend):
                return friend
            plan, chosen = meeting_plan(args, friend, stored.settings)
            return headless.meet(friend, replace(plan, bot=bot, pace=pace), chosen, options)
        case "join" | "watch":
            return headless.join(args.address, args.password, args.command == "watch", options)
    return headless.resume(options)
