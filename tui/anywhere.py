"""The keys that work on every screen."""

from touchmove.core.storage import git
from touchmove.tui.dialogs import exporting, helping, past, rating_list, settling
from touchmove.tui.keys import key
from touchmove.tui.look import THEMES
from touchmove.tui.pane import Pane
from touchmove.tui.screens.result_keys import LAYOUTS
from touchmove.tui.screens.screen import read_only
from touchmove.tui.widgets.ask import Ask
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.page import Page


def _no_event(pane: Pane) -> str:
    return "" if pane.console.open_event else "open a tournament first"


def _no_file(pane: Pane) -> str:
    return _no_event(pane) or read_only(pane)


def _covered(pane: Pane) -> str:
    """What is undone should be in view."""
    is_covered = isinstance(pane.console.top, Page | past.Log)
    return _no_file(pane) or ("close this page first" if is_covered else "")


class Anywhere(Pane):
    title = "Anywhere"

    @key("f2", "", "Setup", _no_event)
    def setup(self) -> None:
        self.console.go(self.console.setup)

    @key("f3", "", "Rounds", _no_event)
    def rounds(self) -> None:
        self.console.go(self.console.rounds)

    @key("f4", "", "Results", _no_event)
    def results(self) -> None:
        self.console.go(self.console.results)

    @key("f5", "", "Standings", _no_event)
    def standings(self) -> None:
        self.console.go(self.console.standings)

    @key("[", "", "The screen to the left", _no_event)
    def previous_screen(self) -> None:
        self._step(-1)

    @key("]", "", "The screen to the right", _no_event)
    def next_screen(self) -> None:
        self._step(1)

    def _step(self, step: int) -> None:
        screens = self.console.screens
        here = next(index for index, screen in enumerate(screens) if screen is self.console.screen)
        self.console.go(screens[(here + step) % len(screens)])

    @key("p", "", "Pair the next round, as a preview", _no_file)
    def pair(self) -> None:
        self.console.rounds.pair()

    @key("u", "Undo", "Undo your last change", _covered)
    def undo(self) -> None:
        self.console.required_event.refresh()
        before = self.tournament
        self.console.say(self.console.required_event.undo(), "notice")
        self.console.results.follow_undo(before)

    @key("U", "", "Redo", _covered)
    def redo(self) -> None:
        self.console.say(self.console.required_event.redo(), "notice")

    @key("e", "Export", "Print or export this view, and the FIDE report", _no_event)
    def export(self) -> None:
        exporting.offer(self.console)

    @key("g", "", "Commit this file to git", _no_file)
    def commit(self) -> None:
        path = self.console.required_event.path
        self.console.run("Committing", lambda _: git.commit(path), lambda said: self.console.say(f"Committed: {said}"))

    @key("H", "", "History: commits and restore points", _no_file)
    def history(self) -> None:
        past.show_versions(self.console)

    @key("L", "", "The log of corrections and other interventions", _no_event)
    def log(self) -> None:
        self.console.open(past.Log(self.console))

    @key("S", "", "Settle a file that is broken, gone or in conflict", _no_file)
    def settle(self) -> None:
        settling.offer(self.console)

    @key("B", "", "Put back what a change from outside took away", _no_file)
    def put_back(self) -> None:
        self.console.make(self.console.required_event.put_back, self.console.results.entered)

    @key("", "", "Load FIDE's rating list")
    def load_ratings(self) -> None:
        rating_list.offer(self.console)

    @key("", "", "Result keys: those of Swiss-Manager, Sharly Chess or Vega")
    def result_keys(self) -> None:
        self._choose("Result keys", "result_keys", {name: layout.summary for name, layout in LAYOUTS.items()})

    @key("", "", "Theme: dark, light, or the terminal's own colours")
    def theme(self) -> None:
        self._choose("Theme", "theme", dict.fromkeys(THEMES, ""))

    def _choose(self, heading: str, preference: str, choices: dict[str, str]) -> None:
        def item(name: str) -> Item:
            return Item(name, lambda: self.console.prefer(preference, name), choices[name])

        self.console.open(Menu(self.console, heading, list(map(item, choices))))

    @key("ctrl+p", "", "The palette, with every action")
    def palette(self) -> None:
        helping.open_palette(self.console)

    @key("q ctrl+q ctrl+c", "", "Quit")
    def quit(self) -> None:
        open_event = self.console.open_event
        if open_event and not open_event.is_saved and not isinstance(self.console.top, Ask):
            question = f"{open_event.trouble}.\nQuit all the same? Opening the file again offers what is not saved."
            self.console.open(Ask(self.console, question, self._leave))
        else:
            self._leave()

    def _leave(self) -> None:
        self.console.finished = True

    @key("? f1", "Help", "Help")
    def help(self) -> None:
        helping.open_help(self.console)
