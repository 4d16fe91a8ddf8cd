"""The console without a terminal: keys in, lines out."""

from tests.helpers import loaded, saved
from touchmove.core.storage.desk import Desk
from touchmove.tui.console import Console, Input
from touchmove.tui.frame import frame


class Driver:
    def __init__(self, tournament=None, path=None):
        self.path = saved(tournament, path) if tournament else path
        self.console = Console(Desk(self.path) if self.path else None)

    def press(self, keys, hurried=False):
        """Keys with spaces between them. Returns the screen."""
        for key in keys.split():
            self.console.receive(Input(" " if key == "space" else key, hurried=hurried))
            self.screen()
        return self.screen()

    def type(self, *lines):
        for line in lines:
            self.console.receive(*map(Input, line), Input("enter"))
        return self.screen()

    def paste(self, text):
        self.console.receive(Input(paste=text))
        return self.screen()

    def screen(self, width=80, height=24):
        return "\n".join("".join(text for text, _ in line) for line in frame(self.console, width, height))

    @property
    def saved(self):
        return loaded(self.console.desk.path)

    def results(self, round=None):
        return [game.result for game in self.saved.round(round or self.saved.current).games]
