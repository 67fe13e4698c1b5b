"""Hints and the coach in Mr. Jack. Each remark is one sentence, and names an idea, not a figure."""

from typing import assert_never

from coldtrail.game.jack import remarks as facts
from coldtrail.game.jack.remarks import Deed, Does, Group, Remark, SureArrest, SureEscape
from coldtrail.words.jack.names import compass, either, names, surname
from coldtrail.words.language import in_turn, mark, tr, tr_count

MOST_NAMED = 3


def remark(fact: Remark) -> str:
    match fact:
        case Does(who):
            return _does(fact, tr("Playing {who}", who=surname(who)))
        case facts.Instead(better, True):
            return _does(better, tr("A better turn with {who}", who=surname(better.who)))
        case facts.Instead(better):
            return _does(better, tr("Playing {who} instead", who=surname(better.who)))
        case facts.TakesAlibi(True):
            return tr("It also keeps an alibi card from the Detective.")
        case facts.TakesAlibi():
            return tr("It also draws you an alibi card.")
        case facts.EscapeLooms(suspects, True):
            return tr("{who} could escape this round.", who=either(suspects))
        case facts.EscapeLooms(suspects):
            return tr("{who} could escape next round.", who=either(suspects))
        case facts.ArrestLooms(pursuers):
            return tr("{who} could accuse you this round.", who=either(pursuers))
        case SureEscape(who, gate):
            return tr(
                "You are unseen, and {who} can reach the {gate} exit: a sure escape.",
                who=surname(who),
                gate=compass(gate),
            )
        case SureArrest(who, whom):
            return tr(
                "Only {whom} can be Jack, and {who} can make the arrest.",
                who=surname(who),
                whom=surname(whom),
            )
        case facts.MissedWin(win, ability_first):
            return in_turn([_missed(win), tr("The ability had to come first.") if ability_first else ""])
        case facts.WouldHaveLeft(whom, others):
            return tr(
                "Jack would have escaped by now as {others}, which points to {whom}.",
                others=either(others),
                whom=surname(whom),
            )
        case facts.TimeToGuess(whom, suspects, dawn_is_near):
            text = (
                mark("Dawn is near, so it is time to guess: of your {count} suspects, try {whom}.")
                if dawn_is_near
                else mark("Waiting looks no better than a guess: of your {count} suspects, try {whom}.")
            )
            return tr(text, whom=surname(whom), count=suspects)
        case facts.Favoured(whom):
            return tr("Jack's turns had suited {whom} better than any other suspect.", whom=surname(whom))
        case facts.RashGuess(whom, suspects):
            return tr(
                "Accusing {whom} was a gamble among {count} suspects.", whom=surname(whom), count=suspects
            )
        case facts.Innocent(whom):
            return tr(
                "You knew that {whom} was innocent, so the accusation was bound to fail.", whom=surname(whom)
            )
    assert_never(fact)


def _missed(win: SureEscape | SureArrest) -> str:
    who = surname(win.who)
    if isinstance(win, SureEscape):
        return tr("{who} could have escaped at once by the {gate} exit.", who=who, gate=compass(win.exit))
    return tr(
        "Only {whom} could be Jack, and {who} could have made the arrest.", who=who, whom=surname(win.whom)
    )


def _does(fact: Does, turn: str) -> str:
    """`turn` is the sentence's subject, such as "Playing Holmes"."""
    return tr(
        _deed(fact.deed),
        turn=turn,
        these=names(fact.these),
        those=names(fact.those),
        these_suspects=_few(fact.these),
        those_suspects=_few(fact.those),
    )


def _few(suspects: Group) -> str:
    if len(suspects) <= MOST_NAMED:
        return names(suspects)
    return tr_count("{count} suspect", "{count} suspects", len(suspects))


def _deed(deed: Deed) -> str:
    match deed:
        case Deed.STOPS:
            return mark("{turn} stops {these_suspects} from escaping.")
        case Deed.STOPS_SOME:
            return mark("{turn} stops {these_suspects} from escaping, but not {those_suspects}.")
        case Deed.CANNOT_STOP:
            return mark("{turn} does not stop that, but other turns look no better.")
        case Deed.THREATENS_ARREST:
            return mark("{turn} threatens an arrest: {these} must be Jack, and {those} can get there.")
        case Deed.PREPARES_CHASE:
            return mark("{turn} prepares the chase: {these} must be Jack, but is not yet in reach.")
        case Deed.SPLITS:
            return mark("{turn} leaves {these_suspects} seen, and {those_suspects} unseen.")
        case Deed.OFFERS_LEAST:
            return mark("{turn} does not split the suspects, but offers Jack the least.")
        case Deed.KEEPS_IN_REACH:
            return mark("{turn} leaves {these_suspects} in reach of your last accusation.")
        case Deed.KEEPS_NONE_IN_REACH:
            return mark("{turn} leaves no suspect in reach, but other turns look no better.")
        case Deed.DRAWS_ALIBI:
            return mark("{turn} draws you an alibi card.")
        case Deed.LEAVES_EXIT:
            return mark("{turn} leaves {these_suspects} a way out.")
        case Deed.FEWER_IN_REACH:
            return mark("{turn} leaves fewer cards in reach of {these}.")
        case Deed.PASSES_UP_ALIBI:
            return mark("{turn} passes up Holmes's alibi card.")
        case Deed.SPLITS_UNEVENLY:
            return mark("{turn} splits the suspects less evenly.")
        case Deed.CLEARS_NOBODY:
            return mark("{turn} leaves the suspects alike, so the witnesses would clear nobody.")
        case Deed.LETS_ESCAPE:
            return mark("{turn} lets Jack escape if he is {these}.")
        case Deed.LETS_HUDDLE:
            return mark("{turn} lets Jack use {these} so that the witnesses clear nobody.")
        case Deed.PUTS_OFF_ACCUSING:
            return mark("{turn} passes up an accusation.")
        case Deed.SEES_DAWN:
            return mark("{turn} will do, as any turn would: dawn breaks before you can be accused.")
        case Deed.KEEPS_ESCAPE:
            return mark("{turn} keeps an escape open: {these}'s card is to come, and an exit is in reach.")
        case Deed.THREATENS_ESCAPE:
            return mark("{turn} threatens an escape: {these}'s card is to come, and an exit is in reach.")
        case Deed.BEST_FOR_SHUFFLE:
            return mark("{turn} gives {these} the best odds of staying out of reach after the shuffle.")
        case Deed.BEST_HOPE:
            return mark("{turn} is your best hope, though {those} can still reach {these}.")
        case Deed.OUT_OF_REACH:
            return mark("{turn} leaves no face-up card close enough to accuse {these}.")
        case Deed.OUT_OF_REACH_NEXT_ROUND:
            return mark("{turn} leaves no coming card close enough to accuse {these}.")
        case Deed.STANDS_ALONE:
            return mark("{turn} sets you apart from the other suspects, but other turns look no better.")
        case Deed.SEEN_WITH:
            return mark("{turn} keeps you seen along with {these_suspects}.")
        case Deed.UNSEEN_WITH:
            return mark("{turn} keeps you unseen along with {these_suspects}.")
        case Deed.PASSES_UP_EXIT:
            return mark("{turn} passes up an exit.")
        case Deed.THINS_COVER:
            return mark(
                "{turn} lets the witnesses clear more suspects, leaving only {these_suspects} besides you."
            )
        case Deed.SINGLES_OUT:
            return mark("{turn} lets the witnesses single you out.")
        case Deed.LETS_REACH:
            return mark("{turn} lets {these} reach you.")
        case Deed.LEAVES_ALIBI:
            return mark("{turn} leaves Holmes's alibi card to be taken.")
        case Deed.LETS_ACCUSE:
            return mark("{turn} lets {these} accuse you.")
        case Deed.LETS_THIN_COVER:
            return mark(
                "{turn} lets the Detective use {those} to clear more suspects, "
                "leaving only {these_suspects} besides you."
            )
        case Deed.LETS_SINGLE_OUT:
            return mark("{turn} lets the Detective use {those} to single you out.")
        case Deed.ALLOWS_STRONGER_REPLIES:
            return mark("{turn} allows stronger replies.")
        case Deed.HOLDS_UP:
            return mark("{turn} is harder to answer.")
    assert_never(deed)
