"""The source itself: messages that can be translated, and conditionals written as conditionals."""

import ast
import re
from string import Formatter

import pytest

from tests.catalogues import MESSAGES_TAKEN
from tests.helpers import ROOT

SOURCES = sorted(path.relative_to(ROOT) for folder in ("core", "tui") for path in (ROOT / folder).rglob("*.py"))
PROSE = re.compile(
    r"[A-Za-z]{2,}[,:;.]? [A-Za-z]+|^[A-Z][a-z]+\.?$|(^|\s)[a-z]{2,}\s|\s[A-Za-z][a-z]+\b|^[A-Z][a-z]+:? "
)
EXEMPTION = "# not translated"


def parsed(path):
    text = (ROOT / path).read_text(encoding="utf-8")
    return ast.parse(text), text.splitlines()


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def called(node):
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def placeholders(message):
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(message) if name is not None}


def loose_text(node, lines):
    """Words outside any message. A statement that holds text for programs says so in a comment."""
    if isinstance(node, ast.Expr) and is_text(node.value):
        return
    is_simple_statement = isinstance(node, ast.stmt) and not hasattr(node, "body")
    if is_simple_statement and any(EXEMPTION in line for line in lines[node.lineno - 1 : node.end_lineno]):
        return
    if is_simple_statement and lines[node.lineno - 2].lstrip().startswith(EXEMPTION):
        return
    if is_text(node) and PROSE.search(node.value) and EXEMPTION not in lines[node.lineno - 1]:
        yield f"line {node.lineno}: {node.value!r}"
    messages = node.args[: MESSAGES_TAKEN[called(node)]] if called(node) in MESSAGES_TAKEN else []
    types = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    if called(node) in ("TypeVar", "TypeVarTuple", "ParamSpec", "NewType"):
        return
    for child in ast.iter_child_nodes(node):
        if child not in types and not (child in messages and is_text(child)):
            yield from loose_text(child, lines)


def faulty_messages(tree):
    for node in ast.walk(tree):
        if called(node) not in MESSAGES_TAKEN:
            continue
        messages = node.args[: MESSAGES_TAKEN[called(node)]]
        if not all(map(is_text, messages)):
            if called(node) in ("mark", "mark_as") or any(
                isinstance(each, ast.JoinedStr | ast.BinOp) for each in messages
            ):
                yield f"line {node.lineno}: the message is put together before it is translated"
            continue
        wanted = set().union(*(placeholders(each.value) for each in messages))
        given = {keyword.arg for keyword in node.keywords}
        if not all(name.isidentifier() for name in wanted):
            yield f"line {node.lineno}: a placeholder has no name"
        if called(node) != "mark" and None not in given and wanted - {"count"} != given - {"count"}:
            yield f"line {node.lineno}: the message takes {sorted(wanted)} and is given {sorted(given)}"
        if any(each.value != each.value.strip(" ") or each.value[:1] in ",;" for each in messages):
            yield f"line {node.lineno}: the message is a piece of a sentence"


def is_a_condition(node):
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
    is_a_test = isinstance(node, ast.Compare | ast.BoolOp) or called(node) in ("bool", "any", "all")
    return is_negation or is_a_test or name.lstrip("_").startswith(("is_", "has_"))


def is_wording(node):
    return isinstance(node, ast.JoinedStr) or called(node) in MESSAGES_TAKEN or (is_text(node) and len(node.value) > 3)


def disguised_conditionals(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            sides = node.left, node.right
            if any(map(is_a_condition, sides)) or any(map(is_wording, sides)):
                yield f"line {node.lineno}: {ast.unparse(node)}"
        elif isinstance(node, ast.Slice) and isinstance(node.step, ast.IfExp):
            yield f"line {node.lineno}: a slice that chooses its direction"


def test_every_text_for_people_is_a_message():
    assert [f"{path} {fault}" for path in SOURCES for fault in loose_text(*parsed(path))] == []


def test_every_message_is_whole_and_has_named_placeholders():
    assert [f"{path} {fault}" for path in SOURCES for fault in faulty_messages(parsed(path)[0])] == []


def test_no_conditional_is_written_as_arithmetic():
    assert [f"{path} {fault}" for path in SOURCES for fault in disguised_conditionals(parsed(path)[0])] == []


@pytest.mark.parametrize("source", ['x = f"{n} boards"', 'x = "Result"', 'raise Refused("no such round")'])
def test_loose_text_is_found(source):
    assert list(loose_text(ast.parse(source), [source]))


@pytest.mark.parametrize("source", ['tr(f"{n} boards")', 'tr("{} boards")', 'tr("{n} boards", m=1)', 'tr(", rated")'])
def test_a_faulty_message_is_found(source):
    assert list(faulty_messages(ast.parse(source)))
