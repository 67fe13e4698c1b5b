"""One true line on what a turn achieves, for the Hint button."""

from game.core import View
from game.jack.bots.layout import MEMBERS, Crowd, Layout, crowd_of
from game.jack.bots.node import Node
from game.jack.bots.search import escapers, in_reach
from game.jack.draft import drafts
from game.jack.position import Character
from game.jack.table import ROUNDS, Accuse, Escape, Table, Turn, jack


def reason(view: View[Table], turn: Turn) -> str:
    before = Node.of(view)
    match turn.steps[-1]:
        case Escape():
            return "You are unseen and an open exit is in reach: escape now."
        case Accuse(whom):
            return _why_accuse(before, whom)
    position = drafts(view.table, turn)[-1].position
    after = before.after(turn.who, Layout.of(position))
    seen_before, seen = (before.suspects & crowd_of(each.seen) for each in (view.table.position, position))
    exits = _exits(before, seen_before), _exits(after, seen)
    if (me := jack(view)) is not None:
        return _why_hide(before, after, seen, exits[1], me)
    if stopped := exits[0] & ~exits[1]:
        return f"This stops {_name(stopped)} from escaping."
    return _why_hunt(after, seen, turn.who)


def _name(crowd: Crowd) -> str:
    return Character(MEMBERS[crowd][0]).surname


def _exits(node: Node, seen: Crowd) -> Crowd:
    """The suspects who could escape as things stand, this round or on the next round's known cards."""
    return escapers(node) | escapers(node.next_round(node.suspects ^ seen, True, node.coming))


def _why_accuse(node: Node, whom: Character) -> str:
    count = node.suspects.bit_count()
    if count == 1:
        return f"Only {whom.surname} can be Jack: make the arrest."
    why = "Dawn is near" if node.round == ROUNDS else "Waiting looks worse"
    return f"{why}, so take a 1 in {count} chance on {whom.surname}."


def _why_hunt(after: Node, seen: Crowd, who: Character) -> str:
    count = after.suspects.bit_count()
    if count == 1:
        if in_reach(after) or in_reach(after.next_round(after.suspects, False, after.coming)):
            return f"{_name(after.suspects)} must be Jack, and this threatens an arrest."
        return f"{_name(after.suspects)} must be Jack but is out of reach, so prepare the chase."
    split = f"{seen.bit_count()} of your {count} suspects"
    if who is Character.HOLMES:
        return f"Holmes draws you an alibi card, and leaves {split} seen."
    if seen in (0, after.suspects):
        return f"This leaves all {count} suspects {'seen' if seen else 'unseen'}, but offers Jack the least."
    if after.cards:
        return f"This leaves {split} seen, and the best odds against Jack's replies."
    return f"With {split} seen, the witnesses must clear someone."


def _why_hide(before: Node, after: Node, seen: Crowd, exits: Crowd, me: Character) -> str:
    if after.round == ROUNDS and after.cards.bit_count() <= 1:
        return "Any turn will do: dawn breaks before you can be accused."
    if exits >> me & 1:
        return "This threatens an escape: your card is to come and an exit is in reach."
    hunted = before.suspects.bit_count() == 1 or before.round == ROUNDS
    if hunted and after.cards and (in_reach(before) & ~in_reach(after)) >> me & 1:
        return "This leaves no face-up card close enough to accuse you."
    if hunted:
        return "The Detective is closing in, and this gives you the best odds of staying out of reach."
    state = "seen" if seen >> me & 1 else "unseen"
    others = (seen if seen >> me & 1 else after.suspects ^ seen).bit_count() - 1
    if not others:
        return f"This leaves you the only suspect {state}, but the other turns look worse."
    return f"This keeps you {state} along with {others} other suspect{'s' * (others > 1)}."
