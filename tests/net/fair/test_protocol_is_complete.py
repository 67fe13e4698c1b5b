"""docs/protocol.md must name all that a second verifier needs to know of."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from coldtrail.game.catalog import GAMES
from coldtrail.game.jack.table import Step
from coldtrail.net.fair.bodies import KINDS, Before, Claim, Terms, TimeControl
from coldtrail.net.fair.verdict import Ending, Verdict

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
SOURCES = [*ROOT.glob("net/fair/*.py"), *(path for game in GAMES for path in ROOT.glob(f"game/{game}/*.py"))]
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def first_words(nodes):
    return {parts[0].value for parts in nodes if parts and isinstance(parts[0], ast.Constant)}


def called_with(*names):
    calls = (node for node in NODES if isinstance(node, ast.Call))
    return first_words(
        call.args for call in calls if getattr(call.func, "id", getattr(call.func, "attr", "")) in names
    )


def rules_in_the_code():
    """Those raised outright or through a helper, and those in tables of a rule and its facts."""
    tables = [
        node.value
        for node in NODES
        if isinstance(node, ast.AnnAssign) and "tuple[str, " in ast.unparse(node.annotation) and node.value
    ]
    listed = first_words(row.elts for table in tables for row in getattr(table, "values", ()))
    functions = (node for node in NODES if isinstance(node, ast.FunctionDef))
    helpers = [node.name for node in functions if [arg.arg for arg in node.args.args[:1]] == ["rule"]]
    # A seat refuses its own player's move out of turn before anything is signed.
    return (called_with("Breach", "IllegalMove", *helpers) | listed) - {"not_your_turn"}


def test_the_page_lists_every_rule_and_no_other():
    audit = PAGE.partition("## The audit")[2].partition("## Claims")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.+?`) \|", audit, re.MULTILINE)))
    assert {*listed, "fork"} == rules_in_the_code()
    assert "`fork`" in PAGE


@pytest.mark.parametrize("label", sorted(called_with("digest", "labelled", "_derive")))
def test_the_page_has_every_label(label):
    assert re.search(rf'[HLK]\((seat, )?"{label}"', PAGE)


def test_the_page_has_every_kind_verdict_and_ending():
    assert [word for word in (*KINDS, *Verdict, *Ending) if f"`{word}`" not in PAGE] == []


@pytest.mark.parametrize("shape", [Terms, TimeControl, Before, Claim])
def test_the_page_has_the_fields_in_order(shape):
    assert f"[{', '.join(shape.__struct_fields__)}]" in PAGE


def test_the_page_has_every_event_and_step():
    shapes = [*get_args(Step), *(event for rules in GAMES.values() for event in get_args(rules.event_type))]
    assert [shape for shape in shapes if f'`["{shape.__struct_config__.tag}"' not in PAGE] == []
    assert len(shapes) > len(get_args(Step)) > 0
