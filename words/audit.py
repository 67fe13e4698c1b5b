"""What an audit found, in words."""

import re

from coldtrail.game.core import Role
from coldtrail.net.fair.bodies import HOST, MAX_INCREMENT_SECONDS, MAX_MINUTES
from coldtrail.net.fair.flaws import Flaw
from coldtrail.net.fair.log import BrokenEntryError
from coldtrail.net.fair.verdict import Check, Checked, Deed, Fault, Misdeed, Report, Verdict
from coldtrail.runtime.files import DamagedFileError
from coldtrail.words import files
from coldtrail.words.games import wording
from coldtrail.words.language import mark, tr, tr_count, with_commas

_VERDICTS = {
    Verdict.VERIFIED: mark("Verified"),
    Verdict.CHEATED: mark("Cheated"),
    Verdict.UNFINISHED: mark("Unfinished"),
    Verdict.CORRUPT: mark("Corrupt"),
}
# Each follows a colon, and "it" is the log.
_FLAWS = {
    Flaw.TOO_LONG: mark("an entry is longer than {limit} bytes."),
    Flaw.UNREADABLE: mark("entry {entry} cannot be read."),
    Flaw.BAD_SIGNATURE: mark("the signature on entry {entry} is not its author's."),
    Flaw.NOT_CHAINED: mark("entry {entry} does not follow on from this game's log."),
    Flaw.OUT_OF_PLACE: mark("entry {entry} is out of place."),
    Flaw.AFTER_THE_END: mark("entry {entry} comes after the end of the game."),
    Flaw.ANOTHER_LOG: mark("entry {entry} is not the one in this game's log."),
    Flaw.HELLOS_NOT_FIRST: mark("the log does not start with the host's hello and the guest's."),
    Flaw.HELLO_MISSING: mark("it does not hold both players' hellos."),
    Flaw.HELLO_UNREADABLE: mark("a hello cannot be read."),
    Flaw.LATER_PROTOCOL: mark("it uses protocol {theirs}, and this program has {ours}."),
    Flaw.MIXED_PROTOCOLS: mark("the two hellos are of different protocols."),
    Flaw.MISPLACED_TERMS: mark("the host's hello, and no other, must name the game."),
    Flaw.UNKNOWN_GAME: mark("it is for a game or board that this version does not have."),
    Flaw.OTHER_REVISION: mark("it uses revision {theirs} of the rules, and this program has {ours}."),
    Flaw.UNKNOWN_OPTION: mark("it uses an option that this version does not have."),
    Flaw.FALSE_SCORE: mark("its score does not fit the games that it says were played."),
    Flaw.FALSE_FORK: mark("its proof of a fork proves none."),
    Flaw.FALSE_CLAIM: mark("its claim was not signed for this log by a player who could make one."),
    Flaw.LOST_SECRET: mark("this save is older than the game, and lacks one of your secrets."),
    Flaw.OTHER_KEY: mark("a hello is not signed by the key that the connection showed."),
    Flaw.OTHER_TERMS: mark("the next game was not on the terms that were agreed."),
    Flaw.SHOWN_IN_PART: mark("the game was shown only in part."),
    Flaw.TWO_ENTRIES: mark("there are two different entries numbered {entry}."),
}
# Each follows a colon. `who` is always the subject.
_DEEDS = {
    Deed.FORK: mark("{who} signed two different entries numbered {entry}."),
    Deed.OUT_OF_TURN: mark("{who} posted an entry out of turn."),
    Deed.WRONG_KIND: mark("{who} posted an entry that the game did not call for."),
    Deed.UNREADABLE: mark("{who} signed an entry that cannot be read."),
    Deed.SHUFFLE_SIZE: mark("{who} shuffled the wrong number of cards."),
    Deed.STACKED_PILE: mark("{who} stacked a pile, or put one card in it twice."),
    Deed.OFF_CURVE: mark("{who} posted a locked card that is no card at all."),
    Deed.CHANGED_SHARE: mark("{who} changed a sealed share of the toss for {name}."),
    Deed.SEAL_COUNT: mark("{who} left a seal out of a move, or added one."),
    Deed.SWAPPED_SECRET: mark("{who} showed {name} as {cards}, which is not what was sealed."),
    Deed.FORGED_RESIGNATION: mark("{who} logged a resignation that was never signed."),
    Deed.WRONG_SEED: mark("{who} opened a seed other than the one promised at the start."),
    Deed.OPENING_COUNT: mark("{who} did not open each remaining seal once."),
    Deed.FALSE_SHUFFLE: mark("{who} did not shuffle as the opened seed dictates."),
    Deed.FALSE_UNLOCK: mark("{who} dealt something other than the top card."),
    Deed.FALSE_SHARE: mark("{who} used a share of the toss that the opened seed does not give."),
    Deed.FALSE_SALT: mark("{who} made a seal with a salt that the opened seed does not give."),
    Deed.BAD_DRAW: mark("{who} dealt something that was not a new card of the pile."),
    Deed.NOT_THEIR_CARD: mark("{who} showed {cards}, which the other player had drawn."),
}
_LIES = ("false_miss", "false_witness", "false_alibi")
"""The rules whose refusal already says who did what."""
_CHECKS = {
    Checked.SEALS: mark("Seals opened, and unchanged since they were laid: {count}"),
    Checked.TOSSES: mark("Tosses made from both players' sealed shares: {count}"),
    Checked.PUBLIC_MOVES: mark("Moves that keep the public rules: {count}"),
    Checked.SEEDS: mark("Both seeds are the ones promised at the start"),
    Checked.SHUFFLES: mark("Both shuffles were honest"),
    Checked.DEALS: mark("Cards dealt from the top of their pile: {count}"),
    Checked.MOVES: mark("Moves and answers that agree with the secrets: {count}"),
}
# The protocol's ids for seals and tosses, without their numbers.
_NAMES = {
    "hideout": mark("hideout {number}"),
    "Jack's alibi": mark("Jack's alibi"),
    "roles": mark("roles"),
    "cards of round": mark("cards of round {number}"),
}
_SEAL_LABELS = {"hideout": mark("Hideout {number}"), "Jack's alibi": mark("Jack's alibi card")}


def verdict_label(verdict: Verdict) -> str:
    return tr(_VERDICTS[verdict])


def summary(report: Report) -> str:
    if isinstance(report.unreadable, DamagedFileError):
        return tr("This record cannot be checked. {cause}", cause=files.cause(report.unreadable))
    if isinstance(report.unreadable, BrokenEntryError):
        cause = flaw(report.unreadable)
        if report.newer:
            return tr(
                "This record was made by a newer version: {cause} Update Cold Trail to check it.", cause=cause
            )
        return tr("This record cannot be checked: {cause}", cause=cause)
    if report.fault:
        return accusation(report.fault)
    if report.game and report.owing:
        return _unfinished(report, report.game, report.owing)
    return tr("Both players opened their secrets, and every card, move and answer holds.")


def accusation(fault: Fault) -> str:
    return tr("Round {round}: {deed}", round=fault.round, deed=_deed(fault))


def flaw(error: BrokenEntryError) -> str:
    """To follow a colon."""
    return tr(_FLAWS[error.flaw], **error.facts)


def check(held: Check) -> str:
    if held.what is Checked.SIGNATURES:
        return tr_count(
            "{count} entry is signed", "All {count} entries are signed, and chained in order", held.count
        )
    return tr(_CHECKS[held.what], count=held.count)


def seal_label(seal: str) -> str:
    return _named(_SEAL_LABELS, seal)


def how_to_write_a_clock() -> str:
    return tr(
        "A clock is MINUTES+SECONDS, such as 5+3: more than 0 and up to {minutes} minutes each, "
        "and up to {seconds} seconds more for every move.",
        minutes=MAX_MINUTES,
        seconds=MAX_INCREMENT_SECONDS,
    )


def _unfinished(report: Report, game: str, owing: Role) -> str:
    words = wording(game)
    if report.over:
        return tr(
            "{winner} has opened and played fair, so the win stands. {loser} never opened.",
            winner=words.subject(report.over.winner),
            loser=words.subject(owing),
        )
    if claimant := report.claimed_by:
        one, other = words.mention(claimant), words.mention(claimant.other)
        if report.grounds == "time":
            return tr("Claimed, not verified: {one} says that {other} ran out of time.", one=one, other=other)
        return tr("Claimed, not verified: {one} says that {other} stayed away.", one=one, other=other)
    return tr(
        "The log stops where {who} owes the next entry, so it proves no result.", who=words.mention(owing)
    )


def _deed(fault: Fault) -> str:
    words = wording(fault.game)
    who = words.mention(fault.role)
    if not fault.roles_known:
        who = tr("the host") if fault.seat == HOST else tr("the guest")
    if isinstance(facts := fault.facts, Misdeed):
        cards = with_commas(map(words.card, facts.cards))
        name = facts.name and _named(_NAMES, facts.name)
        return tr(_DEEDS[facts.deed], who=who, entry=fault.entry, name=name, cards=cards)
    if fault.rule in _LIES:
        return words.refusal(facts).replace(words.subject(fault.role), who, 1)
    return tr("{who} broke a rule. {rule}", who=who, rule=words.refusal(facts))


def _named(names: dict[str, str], id: str) -> str:
    kind = re.sub(r" \d+$", "", id)
    return tr(names[kind], number=id.removeprefix(kind).strip())
