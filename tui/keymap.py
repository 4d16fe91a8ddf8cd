"""The user's own keys: `withdraw = "W"`, in a file of the data folder. A file with any fault is not used at all."""

import re
from collections.abc import Iterator, Mapping

import tomli
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import Keys
from textual.screen import ModalScreen

from touchmove.core.formats.files import read_bytes
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import harmless
from touchmove.core.model.errors import Refused
from touchmove.core.storage.home import keymap_path
from touchmove.core.storage.opening import naming_the_file
from touchmove.tui.bindings import declared, key_name, keys_of, own_bindings, split_keys, without_key
from touchmove.tui.dialogs.forecast import ForecastList
from touchmove.tui.dialogs.hall import HallPage
from touchmove.tui.dialogs.page import Page
from touchmove.tui.key_list import PLACES
from touchmove.tui.screens.season import SeasonScreen
from touchmove.tui.widgets.report_view import ReportView
from touchmove.tui.widgets.table import TableView

_NAMED_KEYS = {key.value for key in Keys if not key.value.startswith("<")}
_AS_PRINTED = {"esc": "escape", "del": "delete", "pgup": "pageup", "pgdn": "pagedown", "return": "enter"}
_AS_PRINTED |= {"↑": "up", "↓": "down", "←": "left", "→": "right", ",": "comma"}
_YIELDING = {"season", "check_all_out", "following", "new_season", "calculator", "serve", "accept_claim", "forecast"}
_YIELDING |= {
    binding.id
    for binding in (*own_bindings(SeasonScreen), *own_bindings(HallPage), *own_bindings(ForecastList))
    if binding.id != "close_page" and binding.id
}
"""Actions that a keymap may be older than. They give up a key that it uses, and stay in the palette."""


def with_own_keys(keymap: Mapping[str, str], app: type[DOMNode]) -> dict[str, str]:
    names = {binding.id for place in [app, *PLACES] for binding in declared(place) if binding.id}
    own: dict[str, str] = {}
    with naming_the_file(keymap_path()):
        try:
            written = tomli.loads(read_bytes(keymap_path()).decode("utf-8-sig"))
        except ValueError as error:
            raise Refused(tr("this is not TOML in UTF-8: {problem}", problem=harmless(str(error)))) from None
        for spelled, keys in written.items():
            name = re.sub("[- ]", "_", spelled.strip().lower())
            if name not in names:
                raise Refused(
                    with_suggestion(tr("there is no action '{name}'", name=harmless(spelled[:40])), name, names)
                )
            if name in own:
                raise Refused(tr("{key} is given twice", key=name))
            own[name] = ",".join(_keys(name, keys))
        whole = {**keymap, **own}
        while clash := next(_clashes(whole, app), None):
            key, both = clash
            if (yielding := next((each for each in both if each.id in _YIELDING - own.keys()), None)) is None:
                one, other = (each.id or each.action for each in both)
                raise Refused(tr("{key} would be both {one} and {other}", key=key_name(key), one=one, other=other))
            whole[yielding.id or ""] = without_key(yielding, whole, key)
    return whole


def _keys(name: str, written: object) -> Iterator[str]:
    parts = written if isinstance(written, list) else [written]
    words = [
        word for part in parts if type(part) in (str, int) for word in re.split(r"\s+|(?<=\S),\s*", str(part)) if word
    ]
    if not words or any(type(part) not in (str, int) for part in parts):
        raise Refused(tr('{name} needs one or more keys, as in "W" or "ctrl+w f6"', name=name))
    for word in words:
        key = word if len(word) == 1 else word.lower()
        if key in _AS_PRINTED:
            yield _AS_PRINTED[key]
        elif key in _NAMED_KEYS or (len(key) == 1 and key.isprintable()):
            yield split_keys(key)[0]
        else:
            raise Refused(tr("{name}: there is no key '{key}'", name=name, key=harmless(word[:40])))


def _clashes(keymap: Mapping[str, str], app: type[DOMNode]) -> Iterator[tuple[str, tuple[Binding, Binding]]]:
    """Two actions may share a key only where they do so anyway, and one of them steps back."""
    for place in PLACES:
        shared = [each for each in declared(app) if each.priority or not issubclass(place, ModalScreen)]
        is_for_typing = not any(binding.id for binding in declared(place))
        beside = (
            []
            if is_for_typing
            else [*declared(ReportView if issubclass(place, Page | ReportView) else TableView), *shared]
        )
        holders: dict[str, list[Binding]] = {}
        for binding in [*declared(place), *beside]:
            for key in keys_of(binding, keymap):
                for other in holders.setdefault(key, []):
                    if other.id != binding.id and not (key in keys_of(other, {}) and key in keys_of(binding, {})):
                        yield key, (other, binding)
                holders[key].append(binding)
