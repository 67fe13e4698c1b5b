"""Going past the menus, straight to what the command line asked for."""

from argparse import Namespace

from coldtrail.cli import friends, outcome
from coldtrail.cli.plans import meeting_plan, relays_given, table_plan, terms_given
from coldtrail.game.bots import DEFAULT_LEVEL
from coldtrail.net.fair.audit import corrupt
from coldtrail.net.fair.verdict import Verdict
from coldtrail.net.text import clean_name
from coldtrail.runtime.files import NewerFileError
from coldtrail.scenes.kit import loop, theme
from coldtrail.scenes.kit.app import App
from coldtrail.scenes.kit.dialog import Dialog
from coldtrail.scenes.kit.text import escape
from coldtrail.scenes.lobby.join import JoinScene
from coldtrail.scenes.lobby.opening import open_lobby
from coldtrail.scenes.menus.meeting import MeetingScene
from coldtrail.sessions import local
from coldtrail.sessions.online.resume import resume_latest
from coldtrail.sessions.solo import first_try
from coldtrail.storage.friends import Friend
from coldtrail.storage.saves import BotNeededError
from coldtrail.words.files import cause, file_trouble, save_passed_over
from coldtrail.words.language import tr

DEMO_PACE = 1.8


def run(app: App, args: Namespace) -> int:
    if getattr(args, "name", None):
        app.preferences.settings = app.settings._replace(name=clean_name(args.name))
    if args.command == "replay":
        return _replay(app, args)
    if args.command != "meet":
        _open(app, args)
    elif isinstance(friend := friends.find(args.friend, args.json), Friend):
        app.push(MeetingScene(app, friend, *meeting_plan(args, friend, app.settings)))
    else:
        app.close()
        return friend
    loop.run(app, args.screenshot)
    if not getattr(args, "json", False) and not getattr(args, "record", None):
        return 0
    if not app.go.last_table:
        return outcome.fail(
            outcome.EXIT_CODES[Verdict.UNFINISHED], "no_game", lambda: tr("No game was begun."), args.json
        )
    state = app.go.last_table.state
    case = first_try.case_of(state.tag)
    return outcome.conclude(state, args.record, args.json, outcome.case_fields(case) if case else None)


def _open(app: App, args: Namespace) -> None:
    match args.command:
        case "play" if args.hotseat:
            first, second = (tr("Player {number}", number=number) for number in (1, 2))
            app.go.table(local.hotseat(terms_given(args), (first, second), args.seed))
        case "play":
            terms, level = terms_given(args), args.bot or DEFAULT_LEVEL
            app.go.table(local.against_bot(terms, app.settings.name, level, args.seed, app.go.bot_pace))
        case "daily":
            app.go.bot_pace = _pace(args, app.go.bot_pace)
            app.go.today(args.date)
        case "demo":
            terms, pace = terms_given(args), _pace(args, DEMO_PACE)
            app.go.table(local.demo(terms, args.bot or DEFAULT_LEVEL, args.seed, pace, args.name))
        case "host":
            open_lobby(app, table_plan(args, app.settings))
        case "join" | "watch":
            scene = JoinScene(app, args.address, args.password, relays=relays_given(args))
            app.push(scene)
            scene.knock(args.command)
        case "invite":
            app.go.invitation(args.address)
        case "resume":
            _resume(app, args)


def _replay(app: App, args: Namespace) -> int:
    """The window says why a record does not open, and then so does the terminal."""
    error = app.go.record(args.file)
    loop.run(app, args.screenshot)
    if not error:
        return 0
    report = corrupt(error.facts.get("broken", error), newer=isinstance(error, NewerFileError))
    outcome.tell(outcome.in_words(report))
    return outcome.MISUSE if report.newer else outcome.EXIT_CODES[report.verdict]


def _pace(args: Namespace, usual: float) -> float:
    return usual if args.pace is None else args.pace


def _resume(app: App, args: Namespace) -> None:
    try:
        session, damaged = resume_latest(_pace(args, app.go.bot_pace), None, args.bot, relays_given(args))
    except BotNeededError as refusal:
        outcome.tell(file_trouble(refusal))
        app.push(Dialog(app, tr("That game cannot be continued"), escape(cause(refusal))))
        return
    for error in damaged:
        app.toast(escape(save_passed_over(error)), theme.ALERT)
    if session:
        app.go.table(session)
    else:
        app.push(Dialog(app, tr("Nothing to continue"), tr("There is no unfinished game to carry on.")))
