"""A failure that stopped a bot or the program, with what to do next."""

from typing import TYPE_CHECKING, assert_never

from coldtrail.runtime.errors import ScreenshotError, Trouble, log_path
from coldtrail.words.language import in_turn, tr
from coldtrail.words.system import system_says

if TYPE_CHECKING:
    from coldtrail.game.bots import BotError


def trouble_in_words(trouble: Trouble) -> str:
    """An unforeseen error's own words are left out: they may name a card or a key."""
    error = trouble.error
    if isinstance(error, ModuleNotFoundError):
        return tr(
            "Cold Trail cannot find {module}. Install the game again, as its README says.", module=error.name
        )
    if isinstance(error, ScreenshotError):
        return tr(
            "The screenshot cannot be saved as {file}: {reason}.",
            file=error.filename,
            reason=system_says(error.strerror),
        )
    # Only now: with a module missing, the rules might not load.
    from coldtrail.game.bots import BotError

    if isinstance(error, BotError):
        return bot_failure(error)
    cause = (
        system_says(error.strerror) if isinstance(error, OSError) and error.strerror else type(error).__name__
    )
    sentences = [tr("Something went wrong inside Cold Trail ({cause}).", cause=cause), _start_again()]
    if trouble.logged:
        sentences.append(tr("If it happens again, report it with {log}.", log=log_path()))
    return in_turn(sentences)


def bot_failure(error: "BotError") -> str:
    from coldtrail.game.bots import Mishap
    from coldtrail.words.games import wording

    bot, detail = error.bot, error.detail
    match error.mishap:
        case Mishap.CANNOT_LOAD:
            return tr("The bot {bot} cannot be loaded: {error}", bot=bot, error=detail)
        case Mishap.NOT_A_FUNCTION:
            return tr("The bot {bot} is not a function.", bot=bot)
        case Mishap.RAISED:
            return tr("The bot {bot} failed: {error}", bot=bot, error=detail)
        case Mishap.NO_ACTION:
            return tr(
                "The bot {bot} made an illegal move, {move}. That is no action of this game.",
                bot=bot,
                move=detail,
            )
        case Mishap.ILLEGAL_MOVE:
            assert error.refusal
            what = tr("The bot {bot} made an illegal move, {move}.", bot=bot, move=detail)
            return in_turn([what, wording(error.game).refusal(error.refusal.facts)])
        case Mishap.BROKE_RULE:
            what = tr("The bot {bot} made an illegal move ({rule}).", bot=bot, rule=detail)
            return in_turn([what, _start_again()])
        case Mishap.KEPT_STOPPING:
            what = tr("The bot {bot} kept stopping before it could move.", bot=bot)
            return in_turn([what, _start_again()])
        case Mishap.PROCESS_ENDED:
            return tr("The process where {bot} and {other} played was ended.", bot=bot, other=detail)
        case _:
            assert_never(error.mishap)


def _start_again() -> str:
    return tr("Start Cold Trail again: an unfinished game goes on from its last save.")
