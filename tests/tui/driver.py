"""The console without a terminal: keys in, lines out."""

from tests.helpers import loaded, saved
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.console import Console, Input
from touchmove.tui.frame import frame


class Driver:
    def __init__(self, tournament=None, path=None):
        self.path = saved(tournament, path) if tournament else path
        self.console = Console(OpenEvent(self.path, in_console=True) if self.path else None)
        self.time = 0
        self.screen()

    def send(self, *inputs):
        """After a pause, in one burst."""
        self.time += 5
        self.console.receive(*(given._replace(time=self.time) for given in inputs))
        return self.screen(*self.console.size)

    def press(self, keys, hurried=False):
        """Keys with spaces between them. Returns the screen."""
        inputs = [Input(" " if key == "space" else key) for key in keys.split()]
        return self.send(*inputs) if hurried else [self.send(given) for given in inputs][-1]

    def type(self, *lines):
        return [self.send(*map(Input, line), Input("enter")) for line in lines][-1]

    def paste(self, text):
        return self.send(Input(paste=text))

    def screen(self, width=80, height=24):
        self.console.size = width, height
        lines = frame(self.console)
        self.console.bursts.drawn(self.time)
        return "\n".join("".join(text for text, _ in line) for line in lines)

    @property
    def saved(self):
        return loaded(self.console.open_event.path)

    def results(self, round=None):
        return [game.result for game in self.saved.round(round or self.saved.current).games]
