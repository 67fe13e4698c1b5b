"""What the prompt bar says at each step of a turn."""

from coldtrail.game.core import Role
from coldtrail.game.jack import advice
from coldtrail.game.jack.draft import Draft
from coldtrail.game.jack.position import Character, Position
from coldtrail.game.jack.table import Accuse, Aim, Escape, Pull, Step, Swap, Table, Walk
from coldtrail.scenes.jack.cards import ABILITIES
from coldtrail.scenes.jack.plan import Plan
from coldtrail.words.jack.names import compass, full_name, mention, surname
from coldtrail.words.language import in_turn, mark, tr, tr_count

ABILITY_BUTTONS = {
    Character.SMITH: mark("Gaslight first"),
    Character.LESTRADE: mark("Cordon first"),
    Character.BERT: mark("Cover first"),
    Character.GOODLEY: mark("Whistle first"),
}
_MOVE = mark("Move **{who}** 1 to {steps} steps.")
_MOVE_OR_ELSE = {
    Character.SMITH: mark("Move **{who}** 1 to {steps} steps, or shift a gaslight first."),
    Character.LESTRADE: mark("Move **{who}** 1 to {steps} steps, or shift a cordon first."),
    Character.BERT: mark("Move **{who}** 1 to {steps} steps, or shift a cover first."),
    Character.GOODLEY: mark("Move **{who}** 1 to {steps} steps, or whistle first."),
    Character.GULL: mark("Move **{who}** 1 to {steps} steps, or click anyone to swap with."),
    Character.STEALTHY: mark("Move **{who}** 1 to {steps} steps, through anything."),
}
_PICK_UP = {
    Character.SMITH: mark("Pick the **gaslight** to put out."),
    Character.LESTRADE: mark("Pick the **cordon** to lift."),
    Character.BERT: mark("Pick the manhole **cover** to lift."),
    Character.GULL: mark("Pick whom Gull **swaps** places with."),
}
_PUT_DOWN = {
    Character.SMITH: mark("Pick the **dark post** to light."),
    Character.LESTRADE: mark("Pick the **open exit** to close."),
    Character.BERT: mark("Pick the **open manhole** to cover."),
}
_PICKING = {
    Role.HIDER: mark("Jack is picking a character."),
    Role.HUNTER: mark("The Detective is picking a character."),
}
_PLAYING = {Role.HIDER: mark("Jack plays **{who}**."), Role.HUNTER: mark("The Detective plays **{who}**.")}


def pick_a_card(table: Table, shared: bool) -> str:
    if not (shared and table.turn):
        return tr("Pick a character to play: click a card or its token.")
    if table.turn is Role.HUNTER:
        return tr("As **the Detective**, pick a character.")
    if table.round == 1:
        return tr("As **Jack**, pick a character. Hold **J** to see who you are.")
    return tr("As **Jack**, pick a character.")


def introduction(who: Character) -> str:
    when, what = map(tr, ABILITIES[who])
    return tr(
        "**{who}** moves 1 to {steps}. {when}: {ability}",
        who=full_name(who),
        steps=who.points,
        when=when,
        ability=what,
    )


def not_in_play(table: Table, who: Character) -> str:
    if who in table.played:
        return tr("{who} has already been played this round.", who=surname(who))
    return tr("{who}'s card is not one of this round's four.", who=surname(who))


def waiting(table: Table, picked: Character | None, dealing: bool) -> str:
    if table.accused is not None:
        return tr("The Detective accuses **{who}**.", who=mention(table.accused))
    if not table.disguised:
        return tr("Jack is dealt his disguise.")
    if table.dealing or not table.cards:
        return tr("An alibi card is drawn.") if table.dealing else tr("The cards are being shuffled.")
    if dealing:
        return tr("Four characters are turned up.")
    if table.turn is None:
        return tr("The witnesses are called.")
    return tr(_PICKING[table.turn]) if picked is None else tr(_PLAYING[table.turn], who=mention(picked))


def instruction(plan: Plan, suspects: frozenset[Character] | None) -> str:
    draft = plan.draft
    who = draft.who
    if plan.ending:
        return _stakes(who, plan.ending)
    if draft.complete:
        return tr("Is this your answer?") if suspects is None else _outcome(draft, suspects)
    if draft.must_aim:
        return tr("Aim Watson's **lantern**: pick one of the six arrows.")
    if draft.whistle:
        left = tr_count(
            "The whistle has **{count} point** left.",
            "The whistle has **{count} points** left.",
            draft.whistle,
        )
        ask = tr("Pick where to; each step costs one.") if plan.held else tr("Pick whom to pull closer.")
        return in_turn((left, ask))
    if plan.accusing:
        return tr("Pick whom Gull **accuses**.")
    if plan.held:
        return tr(_PUT_DOWN[who])
    if plan.ability_first or not draft.must_move:
        return tr(_PICK_UP[who])
    move = mark("Now move **{who}** 1 to {steps} steps.") if draft.steps else _MOVE_OR_ELSE.get(who, _MOVE)
    return tr(move, who=surname(who), steps=who.points)


def outlook(plan: Plan, step: Step, suspects: frozenset[Character] | None) -> str:
    """What the step under the pointer would do. With no suspects to count, there is no forecast."""
    if isinstance(step, Accuse | Escape):
        return _stakes(plan.draft.who, step)
    if suspects is None:
        return instruction(plan, None)
    after = plan.take(step).draft.position
    return in_turn((_effect(plan.draft, step, after) or instruction(plan, suspects), _split(after, suspects)))


def _effect(draft: Draft, step: Step, after: Position) -> str:
    mover = advice.mover(draft, step)
    seen, steps = mover in after.seen, len(advice.route(draft, step))
    match step:
        case Walk() | Pull() if seen:
            return tr_count(
                "{who} walks {count} step and ends **seen**.",
                "{who} walks {count} steps and ends **seen**.",
                steps,
                who=surname(mover),
            )
        case Walk() | Pull():
            return tr_count(
                "{who} walks {count} step and ends **unseen**.",
                "{who} walks {count} steps and ends **unseen**.",
                steps,
                who=surname(mover),
            )
        case Swap(whom) if seen:
            return tr("Gull swaps with {whom} and ends **seen**.", whom=surname(whom))
        case Swap(whom):
            return tr("Gull swaps with {whom} and ends **unseen**.", whom=surname(whom))
        case Aim(facing):
            return tr("The lantern shines **{direction}**.", direction=compass(facing))
    return ""


def _outcome(draft: Draft, suspects: frozenset[Character]) -> str:
    ends = (
        mark("{who} ends **seen**.") if draft.who in draft.position.seen else mark("{who} ends **unseen**.")
    )
    return in_turn((tr(ends, who=surname(draft.who)), _split(draft.position, suspects)))


def _stakes(who: Character, step: Accuse | Escape) -> str:
    if isinstance(step, Accuse):
        return tr(
            "{who} **accuses {whom}**. Right or wrong, that ends the game.",
            who=surname(who),
            whom=surname(step.whom),
        )
    return tr("{who} **escapes** by the {direction} exit.", who=surname(who), direction=compass(step.exit))


def _split(position: Position, suspects: frozenset[Character]) -> str:
    seen = len(suspects & position.seen)
    return tr("Suspects: {seen} seen, {unseen} unseen.", seen=seen, unseen=len(suspects) - seen)
