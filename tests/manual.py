"""`python -m tests.manual` writes the parts of the manual that come from the program."""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.helpers import ROOT, SAMPLES
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.anywhere import Anywhere
from touchmove.tui.app import Touchmove
from touchmove.tui.dialogs import adding, by_hand, card, criteria, lists, preview, rating_list, settings, settling, why
from touchmove.tui.keys import bindings_of, key_name
from touchmove.tui.screens import results, rounds, screen, setup, standings, start
from touchmove.tui.screens.result_keys import DEFAULT, LAYOUTS, MEANINGS
from touchmove.tui.widgets import ask, grid, menu, page, prompt

PANES = [
    *(Anywhere, grid.ListPane, screen.Screen, screen.RoundScreen, start.Start),
    *(setup.Setup, settings.Settings, adding.AddPlayers, lists.ListPreview, rating_list.Differences),
    *(rounds.Rounds, preview.Preview, by_hand.ByHand, why.Why, results.Results),
    *(standings.StandingsScreen, criteria.Criteria, card.Card),
    *(screen.Find, prompt.Prompt, menu.Menu, page.Page, ask.Ask, settling.Choice),
]
SCREENSHOTS = {"standings.svg": ("f5 down", (132, 32)), "results.svg": ("=", (80, 24))}


def spelled(keys):
    return " ".join(f"`{key_name(key)}`" for key in keys)


def keys_page():
    lines = [
        "# Keys",
        "",
        "`?` shows the keys of the screen in view. In a prompt or a menu every printable key is text.",
    ]
    for pane in PANES:
        bindings = results.result_bindings(DEFAULT) * (pane is results.Results) + bindings_of(pane, inherited=False)
        lines += ["", f"## {pane.title}", "", "| Key | Does |", "|---|---|"]
        lines += [f"| {spelled(b.keys) or 'in the palette'} | {b.help} |" for b in bindings if b.help]
    lines += ["", "## Other programs' result keys", "", "The letters and signs work in every layout.", ""]
    lines += [f"| Result | {' | '.join(LAYOUTS)} |", "|---" * (1 + len(LAYOUTS)) + "|"]
    for result, (*_, meaning) in MEANINGS.items():
        digits = (spelled(filter(str.isdigit, layout.keys_for(result))) for layout in LAYOUTS.values())
        lines.append(f"| {meaning} | {' | '.join(digits)} |")
    return "\n".join(lines) + "\n"


async def screenshot(keys, size):
    with TemporaryDirectory() as folder:
        os.environ |= {"TOUCHMOVE_HOME": folder, "LC_ALL": "C.UTF-8", "TERM": "xterm-256color"}
        path = Path(folder, "harbour-open.toml")
        path.write_bytes((SAMPLES / path.name).read_bytes())
        app = Touchmove(OpenEvent(path))
        async with app.run_test(size=size) as pilot:
            await pilot.press(*keys.split())
            await pilot.pause()
            picture = app.export_screenshot(simplify=True)
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)  # no font from outside
    return picture.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo, Consolas,")


if __name__ == "__main__":
    (ROOT / "docs/keys.md").write_text(keys_page(), "utf-8")
    for name, (keys, size) in SCREENSHOTS.items():
        (ROOT / "docs" / name).write_text(asyncio.run(screenshot(keys, size)), "utf-8")
