"""Hints, warnings and the coach in Fugitive. Each remark is one sentence, and names an idea, not a figure."""

from typing import assert_never

from coldtrail.game.fugitive import remarks as facts
from coldtrail.game.fugitive.deduction import Status
from coldtrail.game.fugitive.remarks import Cards, Idea, Odds, Remark, Use
from coldtrail.game.fugitive.table import Action, Draw, Guess, Pass, Place
from coldtrail.words.fugitive.names import either, name, names, suit_name
from coldtrail.words.language import mark, tr, tr_count

LISTED = 3
"""Longer lists of cards are counted, or cut short."""


def move(action: Action) -> str:
    match action:
        case Draw(pile):
            return tr("Draw from {suit}", suit=suit_name(pile))
        case Guess(cards):
            return tr("Name {cards}", cards=_few(cards))
        case Place(card, sprint) if len(sprint) > LISTED:
            return tr("Lay {card} with {count} sprint cards", card=name(card), count=len(sprint))
        case Place(card, sprint) if sprint:
            return tr("Lay {card}, sprinting with {sprint}", card=name(card), sprint=names(sorted(sprint)))
        case Place(card):
            return tr("Lay {card}", card=name(card))
        case Pass():
            return tr("Pass")
    assert_never(action)


def remark(fact: Remark) -> str:
    match fact:
        case facts.Point(idea, cards, others):
            return tr(_idea(idea), cards=_few(cards), others=_few(others), any_other=either(others))
        case facts.Pile():
            return _pile(fact)
        case facts.BetterPile(played, best):
            return tr(
                "A card from the {best} would probably have helped more than one from the {played}.",
                best=suit_name(best),
                played=suit_name(played),
            )
        case facts.TrailKnown():
            return _trail_known(fact)
        case facts.FurtherFromJoker(steps):
            return tr_count(
                "That wasted {count} step that you need to reach the Joker.",
                "That wasted {count} steps that you need to reach the Joker.",
                steps,
            )
        case facts.Prospect(cards, odds, wins):
            return tr(_to_win(odds) if wins else _to_hit(odds), cards=_few(cards))
        case facts.RuledOut(card, status):
            return tr(_ruled_out(status), card=name(card))
    assert_never(fact)


def _few(cards: Cards) -> str:
    if len(cards) <= LISTED + 1:
        return names(sorted(cards))
    return tr(
        "{count} cards ending {last}", count=len(cards), last=" ".join(map(name, sorted(cards)[-LISTED:]))
    )


def _idea(idea: Idea) -> str:
    match idea:
        case Idea.JOKER_WINS:
            return mark("A Spade hideout is face-up, so the Joker wins at once.")
        case Idea.JOKER_PASSED_UP:
            return mark("The Joker would have won at once, and that move let the chase go on.")
        case Idea.JOKER_WORTH_THE_RISK:
            return mark("The Joker gives the Agent a last chance, but waiting any longer looks riskier.")
        case Idea.JOKER_TOO_SOON:
            return mark(
                "It was too soon for the Joker, which gave the Agent a last chance to name your trail."
            )
        case Idea.FREE_GUESS:
            return mark("Passing took you no nearer the Joker, and gave the Agent another guess.")
        case Idea.NO_NEW_DOUBT:
            return mark("Passing left your trail easy to guess: a new hideout gives the Agent more to find.")
        case Idea.WEAKER_HAND:
            return mark("That left you worse cards for your next hideouts.")
        case Idea.KEEPS_LAST_CHANCE:
            return mark(
                "Naming no Spade keeps your last chance: once one is face-up, the Joker wins at once."
            )
        case Idea.NO_TRAIL_FITS:
            return mark("No trail fits the Fugitive's answers.")
        case Idea.OUT_OF_REACH:
            return mark("Your next card, {cards}, is out of reach of {others}, so you have to wait.")
        case Idea.SAVES_CARDS:
            return mark("Staying at {cards} saves your cards for later hideouts and sprints.")
        case Idea.KEEPS_MOVING:
            return mark("Laying {cards} takes you nearer the Joker.")
        case Idea.PASSES_FOR:
            return mark("Laying {cards} keeps the Agent guessing: face-down, it could also be {any_other}.")
        case Idea.BLUFF:
            return mark(
                "Using more sprint cards than {cards} needs is a bluff: "
                "the Agent may take it for {any_other}."
            )
        case Idea.OBVIOUS:
            return mark("Laid like that, {cards} is the first card that the Agent would suspect.")
        case Idea.EASIER_TO_GUESS:
            return mark("Laying {cards} like that left your trail easier to guess.")
        case Idea.SPENT_STONES:
            return mark(
                "Sprinting to {cards} used up {others}, which you could have kept for later in the trail."
            )
        case Idea.CERTAIN_FIRST:
            return mark("{cards} is certain, so it costs nothing to name it first.")
        case Idea.SAFEST_FIRST:
            return mark("Of the cards on the likeliest trail, {cards} is the surest to hit.")
        case Idea.ONE_MISS_LOSES:
            return mark("Naming {cards} is a gamble: one miss ends your last chance.")
        case Idea.ALREADY_RULED_OUT:
            return mark("Your clues had already ruled out {cards}.")
        case Idea.NOT_TOGETHER:
            return mark("The clues show that {cards} cannot all be hideouts.")
        case Idea.RISKED_THE_CERTAIN:
            return mark("You were sure of {others}, and adding {cards} put the whole guess at risk.")
        case Idea.OFF_THE_LIKELIEST:
            return mark("{cards} was not on the likeliest trail, which ran through {others}.")
        case Idea.COULD_NOT_END:
            return mark("Naming only {cards} could not win: even a hit would leave a hideout face-down.")
        case Idea.FORFEITS_LAST_CHANCE:
            return mark(
                "With {cards} face-up, the Joker would win at once, and you would get no last chance."
            )
        case Idea.LESS_LIKELY:
            return mark("Naming {cards} was less likely to hit than naming {others}.")
        case Idea.TELLS_LESS:
            return mark("Naming {others} would have told you more than naming {cards}.")
    assert_never(idea)


def _pile(fact: facts.Pile) -> str:
    match fact.use:
        case Use.SPRINTS:
            text = mark(
                "The {suit} have no hideout for you beyond {cards}, but any of them will do as a sprint card."
            )
        case Use.IN_REACH:
            text = mark("The {suit} could bring {any_card}, which you can lay with no sprint.")
        case Use.STEPPING_STONE:
            text = mark("The {suit} could bring a hideout to fill the gap between {cards}.")
        case Use.CROSSES_OFF:
            text = mark("If you draw {any_card} from the {suit}, you will know that it is not a hideout.")
        case Use.DENIES:
            text = mark("Any of the {suit} that you take is one that the Fugitive cannot have.")
        case _:
            assert_never(fact.use)
    return tr(text, suit=suit_name(fact.pile), cards=names(fact.cards), any_card=either(fact.cards))


def _trail_known(fact: facts.TrailKnown) -> str:
    if fact.known == fact.hideouts:
        return tr("The clues already gave away your whole trail, so the last chance would catch you.")
    if fact.probably_caught:
        return tr_count(
            "{count} of your {all} hideouts was already known, so the last chance would probably catch you.",
            "{count} of your {all} hideouts were already known, so the last chance would probably catch you.",
            fact.known,
            all=fact.hideouts,
        )
    return tr_count(
        "{count} of your {all} hideouts was already known, so the last chance could well catch you.",
        "{count} of your {all} hideouts were already known, so the last chance could well catch you.",
        fact.known,
        all=fact.hideouts,
    )


def _to_win(odds: Odds) -> str:
    match odds:
        case Odds.SURE:
            return mark("The rest of the trail can only be {cards}, so that guess wins.")
        case Odds.LIKELY:
            return mark("Naming {cards} will probably win at once.")
        case Odds.EVEN:
            return mark("Naming {cards} is an even bet to win at once.")
        case Odds.LONG:
            return mark("Naming {cards} will probably miss, but a hit wins at once.")
    assert_never(odds)


def _to_hit(odds: Odds) -> str:
    match odds:
        case Odds.SURE:
            return mark("Naming {cards} is sure to hit, and shows any sprint cards too.")
        case Odds.LIKELY:
            return mark("Naming {cards} will probably hit.")
        case Odds.EVEN:
            return mark("Naming {cards} is about as likely to hit as to miss, and either answer is a clue.")
        case Odds.LONG:
            return mark("Naming {cards} will probably miss, but even a miss is a clue.")
    assert_never(odds)


def _ruled_out(status: Status) -> str:
    match status:
        case Status.FOUND:
            return mark("{card} is face-up already.")
        case Status.SPRINT:
            return mark("{card} was spent on a sprint.")
        case Status.IN_HAND:
            return mark("{card} is in the Agent's hand.")
        case Status.MISSED:
            return mark("{card} was named, and missed.")
        case Status.POSSIBLE:
            return mark("{card} has not been seen.")
        case Status.RULED_OUT:
            return mark("{card} fits no face-down hideout.")
        case Status.NOT_REACHED:
            return mark("{card} is above every hideout so far.")
    assert_never(status)
