import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tests.manual import keys_page
from touchmove.core.formats.toml import schema
from touchmove.core.tiebreaks.order import PRESETS
from touchmove.core.tiebreaks.registry import TIEBREAKS
from touchmove.tui.cli.arguments import COMMANDS

PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
BLOCK = re.compile(r"^```(\w+) ?(.*)\n((?s:.*?))^```", re.MULTILINE)


@pytest.mark.parametrize(
    "page", sorted({name for name in PAGES if "```sh" in PAGES[name]} - {"README.md", "conformance.md"})
)
def test_the_commands_on_a_page_work_on_its_sample_files(run, page):
    for language, name, body in BLOCK.findall(PAGES[page]):
        if name:
            Path(name).write_text(body, "utf-8")
        for program, *arguments in map(shlex.split, body.splitlines() if language == "sh" else ()):
            if program == "git":
                subprocess.run([program, *arguments], check=True, capture_output=True)
            elif program == "touchmove":
                assert run(*arguments)[0] == 0, arguments


def test_the_table_of_keys_comes_from_the_bindings():
    assert PAGES["keys.md"] == keys_page(), "run python -m tests.manual"


def test_every_system_preset_key_and_command_is_in_the_manual():
    assert all(
        f"| `{code}` | {system.name} |" in PAGES["tiebreaks.md"] + PAGES["teams.md"]
        for code, system in TIEBREAKS.items()
    )
    assert all(re.search(f"`{name}`.* {codes} ", PAGES["tiebreaks.md"]) for name, codes in PRESETS.items())
    assert not [key for keys in schema.SPELLINGS.values() for key in keys if f"`{key}`" not in PAGES["file.md"]]
    assert [name for name in COMMANDS if f"| `{name}" not in PAGES["command-line.md"]] == ["merge-driver"]


def test_every_link_leads_somewhere():
    for name, text in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        assert all((folder / target).exists() for target in re.findall(r"\]\(([^)#]+)", text)), name
