"""What this user and this terminal prefer: the language, the theme, the signs, and the keys."""

import os
from collections.abc import Sequence
from contextlib import suppress

from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES

from touchmove.core.language.catalogues import LANGUAGES
from touchmove.core.language.messages import speak, tr
from touchmove.core.model.errors import Refused
from touchmove.core.storage import home
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui import look
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.keyboard import Keyboard
from touchmove.tui.screens.result_keys import DEFAULT, LAYOUTS
from touchmove.tui.widgets.view import View


class Preferences(Keyboard):
    def __init__(self, open_event: OpenEvent | None) -> None:
        super().__init__(open_event, ansi_color=True if "NO_COLOR" in os.environ else None)
        self.preferences = home.preferences()
        self.has_few_colours = self.no_color or self.console.color_system in (None, "standard", "windows")
        self._respelling = [look.Respelling()] if look.lacks_signs() else []
        for theme in look.THEMES:
            self.register_theme(theme)
        self._use_theme(self.preferences.get("theme", ""))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*self._respelling, *super().get_line_filters()]

    def _use_theme(self, name: str) -> None:
        self.theme = look.TERMINAL.name if self.has_few_colours else name if name in self.available_themes else "dark"

    async def action_result_keys(self) -> None:
        items = [Item(name, name, layout.summary) for name, layout in LAYOUTS.items()]
        self._prefer("result_keys", await choose(self, tr("Result keys"), items))
        self.use_keys()

    async def action_theme(self) -> None:
        if self.has_few_colours:
            raise Refused(tr("this terminal shows no colours but its own"))
        caveat = "" if self.console.color_system == "truecolor" else tr("best in true colour")
        items = [Item(theme.name, theme.name) for theme in look.THEMES]
        items += [Item(name, name, caveat) for name, theme in sorted(BUILTIN_THEMES.items()) if not theme.ansi]
        self._prefer("theme", await choose(self, tr("Theme"), items))
        self._use_theme(self.preferences["theme"])

    async def action_language(self) -> None:
        items = [Item(tr(name), code) for code, name in LANGUAGES.items()]
        self._prefer("language", await choose(self, tr("Language"), [*items, Item(tr("By the locale"), "")]))
        speak(home.preferred_language(self.preferences))
        for screen in self.screen_stack:
            if isinstance(screen, View):
                await screen.language_changed()

    def _prefer(self, name: str, value: str) -> None:
        self.preferences[name] = value
        with suppress(OSError):
            home.prefer(name, value)

    def use_keys(self) -> None:
        self.keymap = LAYOUTS.get(self.preferences.get("result_keys", ""), DEFAULT).keymap
        if home.keymap_path().exists():
            from touchmove.tui.keymap import with_own_keys

            try:
                self.keymap = with_own_keys(self.keymap, type(self))
            except Refused as error:
                self.complain(tr("{problem}. The usual keys apply.", problem=error))
        self.set_keymap(self.keymap)
