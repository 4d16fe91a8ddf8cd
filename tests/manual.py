"""`python -m tests.manual` writes the parts of the manual that come from the program."""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.helpers import ROOT, SAMPLES
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.app import Touchmove
from touchmove.tui.bindings import key_name, keys_of, own_bindings
from touchmove.tui.key_list import PLACES
from touchmove.tui.screens.result_keys import LAYOUTS, MEANINGS

KEYS_INTRODUCTION = """# Keys

`?` shows the keys of the screen in view. In a prompt or a menu every printable key is text. The names are for
[your own keys](terminals.md#your-own-keys)."""
SCREENSHOTS = {
    "teams.svg": ("", (80, 24), "river-league"),
    "standings.svg": ("f5 down", (132, 32)),
    "results.svg": ("=", (80, 24)),
}


def spelled(keys):
    return " ".join(f"`{key_name(key)}`" for key in keys)


def keys_page():
    lines, heading = [KEYS_INTRODUCTION], ""
    for place in Touchmove, *PLACES:
        if place.heading != heading:
            lines += ["", f"## {(heading := place.heading)}", "", "| Key | Does | Name |", "|---|---|---|"]
        for binding in own_bindings(place):
            name = f"`{binding.id}`" if binding.id else ""
            lines.append(f"| {spelled(keys_of(binding, {})) or 'in the palette'} | {binding.tooltip} | {name} |")
    lines += ["", "## Other programs' result keys", "", "The letters and signs work in every layout.", ""]
    lines += [f"| Result | {' | '.join(LAYOUTS)} |", "|---" * (1 + len(LAYOUTS)) + "|"]
    for result, (*_, meaning) in MEANINGS.items():
        digits = (spelled(layout.digit_for(result)) for layout in LAYOUTS.values())
        lines.append(f"| {meaning} | {' | '.join(digits)} |")
    return "\n".join(lines) + "\n"


async def screenshot(keys, size, sample="harbour-open"):
    with TemporaryDirectory() as folder:
        os.environ |= {"TOUCHMOVE_HOME": folder, "LC_ALL": "C.UTF-8", "TERM": "xterm-256color"}
        path = Path(folder, f"{sample}.toml")
        path.write_bytes((SAMPLES / path.name).read_bytes())
        app = Touchmove(OpenEvent(path))
        async with app.run_test(size=size) as pilot:
            await pilot.press(*keys.split())
            await app.caught_up()
            await pilot.pause(0.1)
            picture = app.export_screenshot(simplify=True)
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)  # no font from outside
    return picture.replace("Fira Code,", "Fira Code, DejaVu Sans Mono, Menlo, Consolas,")


if __name__ == "__main__":
    (ROOT / "docs/keys.md").write_text(keys_page(), "utf-8")
    for name, scene in SCREENSHOTS.items():
        (ROOT / "docs" / name).write_text(asyncio.run(screenshot(*scene)), "utf-8")
