"""The top of every screen: the event, how far it is, whether it is saved; and the tabs."""

from collections import Counter
from functools import partial

from textual import events

from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import harmless
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Round, Tournament
from touchmove.core.model.results import Result
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import key_name
from touchmove.tui.widgets.lines import Line, Lines, fit, justified, line_width


class Header(Lines):
    def lines(self, width: int, height: int) -> list[Line]:
        if self.app.open_event is None:
            motto = f"{tr('chess tournaments, by keyboard')} "
            return [justified([(" touchmove", "bar-strong")], [(motto, "bar-faint")], width, "bar")]  # not translated
        tabs = [(" ", ""), *(span for tab in self._tabs().values() for span in tab)]
        caption = fit(f" {self.app.caption} ", max(0, width - line_width(tabs)), ">")
        return [_title_line(self.app.open_event, width), [*tabs, (caption, "strong")]]

    def _tabs(self) -> dict[str, Line]:
        return {
            key: [(f"[{key_name(key)} {title}]", "tab")]
            if is_current
            else [(f" {key_name(key)}", "accent"), (f" {title} ", "faint")]
            for key, title, is_current in self.app.tabs
        }

    def on_click(self, event: events.Click) -> None:
        right = 1
        for key, tab in self._tabs().items():
            left, right = right, right + line_width(tab)
            if event.y == 1 and left <= event.x < right:
                self.app.simulate_key(key)


def _state(open_event: OpenEvent) -> Line:
    if open_event.trouble:
        return [(f" {tr('FILE TROUBLE') if open_event.is_saved else tr('NOT SAVED')} ", "alarm")]
    return [(f"{tr('read-only')} ", "bar-notice") if open_event.read_only else (f"{tr('saved')} ", "bar-good")]


def _title_line(open_event: OpenEvent, width: int) -> Line:
    tournament, state = open_event.tournament, _state(open_event)
    facts: Line = [(f" · {tr(system_of(tournament).label)}", "bar-faint"), *_progress(tournament)]
    if tournament.event.left_fide_mode:
        state = [(f"{tr('FIDE mode left')} ", "bar-notice"), *state]
    name = tournament.event.name or harmless(open_event.path.name)
    room = width - line_width([*facts, *state]) - 3
    if room < min(len(name), 12):
        room += line_width([facts.pop(0)])
    name = fit(name, max(1, min(room, line_width([(name, "")]))))
    return justified([(f" {name}", "bar-strong"), *facts], [(" ", state[0][1]), *state], width, "bar-good")


@partial(by_identity, calls=32)
def _results(round: Round) -> Counter[Result | None]:
    """A match that has its score waits for no board."""
    return Counter(
        [game.result if game.stated else board.result for game in round.games for board in game.boards or (game,)]
    )


def _progress(tournament: Tournament) -> Line:
    if not tournament.rounds:
        field = trn("{count} player · not started", "{count} players · not started", len(tournament.players))
        if tournament.has_teams:
            field = trn("{count} team · not started", "{count} teams · not started", len(tournament.players))
        return [(f" · {field}", "bar")]
    system = system_of(tournament)
    if system.is_typed:
        return [(f" · {system.progress_text()}", "bar-notice" if system.empty_cells else "bar")]
    *earlier, in_play = map(_results, tournament.rounds[: system.round_in_play])
    waiting = []
    if in_play[None]:
        waiting.append(tr("{missing} of {boards} missing", missing=in_play[None], boards=in_play.total()))
    if postponed := sum(results[None] for results in earlier):
        waiting.append(trn("{count} postponed", "{count} postponed", postponed))
    if adjourned := sum(results[Result.ADJOURNED] for results in [*earlier, in_play]):
        waiting.append(trn("{count} adjourned", "{count} adjourned", adjourned))
    return [
        (f" · {system.progress_text()} · ", "bar"),
        (", ".join(waiting), "bar-notice") if waiting else (tr("all results in"), "bar"),
    ]
