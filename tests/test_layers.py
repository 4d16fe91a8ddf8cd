"""The order of the folders, and who may know which format a tournament has."""

import ast
from graphlib import TopologicalSorter

import pytest

from tests.helpers import ROOT, event, text_of
from touchmove.core.formats.toml.reader import read_toml
from touchmove.core.model.errors import Refused
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import FORMATS, system_of

LAYERS = "language model players scoring tiebreaks pairing systems standings formats edits simulation reports storage"
LAYERS = LAYERS.split()
SYSTEMS = ROOT / "core" / "systems"
OUTSIDE_SYSTEMS = [path for top in ("core", "tui") for path in (ROOT / top).rglob("*.py") if path.parent != SYSTEMS]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """Those within functions and for type checking too."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_core_is_its_layers_and_nothing_loose():
    found = {path.name for path in (ROOT / "core").iterdir() if path.suffix == ".py" or any(path.glob("*.py"))}
    assert found == {*LAYERS, "__init__.py"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_from_those_before_it(layer):
    allowed = tuple(f"touchmove.core.{name}." for name in LAYERS[: LAYERS.index(layer) + 1])
    used = {(path.name, name) for path in (ROOT / "core" / layer).rglob("*.py") for name in imports(path)}
    assert [
        each for each in used if each[1].startswith(("touchmove", "textual")) and not each[1].startswith(allowed)
    ] == []


def test_nothing_outside_the_systems_imports_a_particular_one():
    particular = {kind.__module__ for system in FORMATS.values() for kind in system.__mro__[:-3]}
    assert "touchmove.core.systems.drawn" in particular and "touchmove.core.systems.system" not in particular
    assert [
        path for path in OUTSIDE_SYSTEMS if any(name.rpartition(".")[0] in particular for name in imports(path))
    ] == []


def test_nothing_outside_the_systems_compares_with_a_format():
    def names_a_format(node):
        return any(isinstance(part, ast.Constant) and part.value in FORMATS for part in ast.walk(node))

    tests = (ast.Compare, ast.MatchValue)
    assert [p for p in OUTSIDE_SYSTEMS for node in nodes(p) if isinstance(node, tests) and names_a_format(node)] == []


def test_an_unknown_format_is_never_taken_for_another():
    for use in system_of, standings:
        with pytest.raises(Refused, match="there is no format 'scheveningen'"):
            use(event(4, "scheveningen"))
    with pytest.raises(Refused, match="'scheveningen' is not one of swiss"):
        read_toml(text_of(event(4, "knockout")).replace('"knockout"', '"scheveningen"').encode())


def console_imports():
    files = {
        ".".join(("touchmove", *path.relative_to(ROOT).with_suffix("").parts)): path
        for path in ROOT.glob("tui/**/*.py")
    }
    return {
        module: {each for name in imports(path) for each in (name, name.rpartition(".")[0]) if each in files}
        for module, path in files.items()
    }


def test_the_console_has_no_import_cycle():
    order = list(TopologicalSorter(console_imports()).static_order())
    assert order.index("touchmove.tui.desk") < order.index("touchmove.tui.app")


@pytest.mark.parametrize(("folder", "unknown"), [("widgets", "dialogs screens app"), ("dialogs", "screens app")])
def test_widgets_and_dialogs_know_no_screen(folder, unknown):
    used = (name for module, names in console_imports().items() if f".{folder}." in module for name in names)
    assert [name for name in used if name.split(".")[2] in unknown.split()] == []
