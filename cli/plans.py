"""What the options ask of a game or a table, in a window and in the terminal alike."""

from argparse import Namespace
from dataclasses import replace

from coldtrail.cli.options import UNSAID
from coldtrail.net.fair.bodies import Terms
from coldtrail.net.invite.address import DEFAULT_PORT
from coldtrail.sessions import local
from coldtrail.sessions.online.hosting import TablePlan
from coldtrail.sessions.online.meeting import usual_plan
from coldtrail.storage.friends import Friend
from coldtrail.storage.settings import Settings


def terms_given(args: Namespace) -> Terms:
    given = vars(args)
    role, clock, pairs = given.get("role", "random"), given.get("clock"), given.get("pairs", 0)
    return local.terms(args.game, role, args.board, clock, pairs, args.head_start)


def relays_given(args: Namespace) -> tuple[str, ...] | None:
    relay = vars(args).get("relay")
    return (relay,) if relay else None


def table_plan(args: Namespace, settings: Settings) -> TablePlan:
    relays = relays_given(args)
    internet = bool(relays or vars(args).get("internet"))
    return TablePlan(
        terms_given(args),
        args.name or settings.name,
        port=DEFAULT_PORT if args.port is None else args.port,
        bind=args.bind or "",
        password=args.password,
        spectators=not args.no_spectators,
        announce=settings.uses_lan,
        internet=internet,
        relays=relays or settings.relays_in_use,
        open_port=internet and settings.open_port,
        seat=not vars(args).get("no_seat"),
        also_nearby=vars(args).get("announce", False),
    )


def meeting_plan(args: Namespace, friend: Friend, settings: Settings) -> tuple[TablePlan, bool]:
    """And whether its terms were chosen for it. With no game named, the options change the last terms."""
    last, named = friend.terms, args.game is not None
    if args.clock is UNSAID:
        args.clock = None if named else last.clock
    if not named:
        args.game, args.board, args.pairs = last.game, args.board or last.board, args.pairs or last.pairs
        if args.head_start is None:
            args.head_start = last.head_start or None
        args.settle_game()
    usual, asked = usual_plan(friend, settings), table_plan(args, settings)
    plan = replace(
        asked,
        port=args.port or usual.port,
        relays=relays_given(args) or usual.relays,
        open_port=usual.open_port,
    )
    return plan, named or plan.terms != last
