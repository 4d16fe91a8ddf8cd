"""The tie-break panel. Before round 1 it saves each change; after, it is a what-if."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits.possible import why_not
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.language.messages import tr, trn
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Tournament
from touchmove.core.reports.players import announcement
from touchmove.core.reports.prizes import comparison
from touchmove.core.reports.standings import standings_list
from touchmove.core.reports.table import Report
from touchmove.core.standings.prizes import awards, changed_hands
from touchmove.core.standings.ranks import movers, standings
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import objection_to, order_of, read_order, with_one_more
from touchmove.core.tiebreaks.order import PRESETS, catalogue, read_code
from touchmove.core.tiebreaks.ranking import is_dropped
from touchmove.core.tiebreaks.registry import TIEBREAKS, article_of, meaning_of, name_of
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, beside, boxed, fit, wrapped
from touchmove.tui.pane import Pane
from touchmove.tui.screens.screen import ROOMY, read_only
from touchmove.tui.widgets.grid import Grid
from touchmove.tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def no_tiebreaks(pane: Pane) -> str:
    return why_not(pane.tournament, Action.BREAK_TIES)


def _empty(panel: "Criteria") -> str:
    return "" if panel.order else "there is no tie-break; a adds one"


def _nothing_tried(panel: "Criteria") -> str:
    return "" if panel.order != order_of(panel.tournament.event) else "this is the announced order"


def _what_changes(ranks: int, prizes: int) -> str:
    return tr(
        "{ranks} and {prizes} change.",
        ranks=trn("{count} rank", "{count} ranks", ranks),
        prizes=trn("{count} prize", "{count} prizes", prizes),
    )


class Criteria(Pane):
    title = "In the tie-break panel"
    foremost = ("enter",)
    modal = False

    def __init__(self, console: "Console", round: int | None, player: Hashable = None, category: str = "") -> None:
        super().__init__(console)
        self.round, self.category = round, category
        self.trials: list[tuple[str, ...]] = []
        self.cursor, self.comparing = 0, False
        self.grid = Grid()
        self._built = by_identity(self._build_for, calls=1)
        self._verdict = ""
        self._dropped: set[str] = set()
        self.grid.show(self._table_report().tables[0])
        self.grid.select(player)

    @property
    def order(self) -> tuple[str, ...]:
        return self.trials[-1] if self.trials else order_of(self.tournament.event)

    @property
    def is_what_if(self) -> bool:
        return bool(self.tournament.rounds or read_only(self))

    def report(self) -> Report:
        return self._table_report() if self.is_what_if else announcement(self.tournament)

    def _table_report(self) -> Report:
        return self._built(self.tournament, " ".join(self.order), self.comparing)

    def _build_for(self, tournament: Tournament, order: str, comparing: bool) -> Report:
        round = min(self.round, len(tournament.rounds)) if self.round else None
        announced, trial = standings(tournament, round), standings(tournament, round, self.order)
        prizes = changed_hands(awards(tournament, announced), awards(tournament, trial))
        self._verdict = _what_changes(len(movers(announced, trial)), len(prizes))
        self._dropped = {str(code) for code in trial.codes if trial.ranking and is_dropped(trial.ranking.field, code)}
        category = self.category if self.category in [each.name for each in tournament.categories] else ""
        report = (
            comparison(tournament, announced, trial)
            if self.comparing
            else standings_list(tournament, trial, announced, category)
        )
        if self.comparing or _nothing_tried(self):
            return report
        return report._replace(title=f"{report.title}, if ordered by {', '.join(self.order) or 'points alone'}")

    def _set(self, order: Sequence[str], cursor: int) -> None:
        checked = read_order(self.tournament.event, order)
        if self.is_what_if:
            self.trials.append(checked)
        else:
            self.console.make(partial(set_tiebreaks, codes=checked))
        self.cursor = max(0, min(cursor, len(checked) - 1))

    def _shift(self, step: int) -> None:
        order = list(self.order)
        if 0 <= (target := self.cursor + step) < len(order) > self.cursor:
            order.insert(target, order.pop(self.cursor))
            self._set(order, target)

    @key("K shift+up", "Move", "Move the tie-break up", _empty)
    def earlier(self) -> None:
        self._shift(-1)

    @key("J shift+down", "Move", "Move the tie-break down", _empty)
    def later(self) -> None:
        self._shift(1)

    @key("a", "Add", "Add a tie-break from the catalogue")
    def add(self) -> None:
        def take(code: str) -> None:
            self._set(with_one_more(self.order, code), len(self.order))

        items = []
        for code in catalogue():
            objection = objection_to(self.tournament.event, code)
            help = objection or f"{meaning_of(code)} ({article_of(code)})."
            items.append(
                Item(
                    f"{code!s:10} {name_of(code)}",
                    partial(take, str(code)),
                    tr(TIEBREAKS[code.system].family.value),
                    help=help,
                )
            )
        self.console.open(Menu(self.console, "Add a tie-break", items))

    @key("delete backspace", "Remove", "Remove the tie-break", _empty)
    def remove(self) -> None:
        self._set([code for index, code in enumerate(self.order) if index != self.cursor], self.cursor)

    @key("p", "Preset", "Load a preset")
    def preset(self) -> None:
        items = [Item(name, partial(self._set, codes.split(), 0), codes) for name, codes in PRESETS.items()]
        self.console.open(Menu(self.console, "Presets", items))

    @key(
        "v",
        "Compare",
        "The announced order and this one side by side",
        lambda p: "" if p.is_what_if else "play has not begun",
    )
    def compare(self) -> None:
        self.comparing = not self.comparing

    @key(
        "enter",
        "Adopt",
        "Adopt this order; it is logged",
        lambda panel: read_only(panel) or _nothing_tried(panel),
    )
    def adopt(self) -> None:
        self.console.make(partial(set_tiebreaks, codes=self.order), self.close)

    @key("u", "", "Take back the last change to the order")
    def undo(self) -> None:
        if not self.is_what_if:
            self.console.anywhere.undo()
        del self.trials[-1:]
        self.cursor = max(0, min(self.cursor, len(self.order) - 1))

    @key("escape t", "Back", "Close the panel; a what-if leaves the file as it was")
    def back(self) -> None:
        self.close()
        if not _nothing_tried(self):
            self.console.say("The announced order stands.")

    @key("up k", "", "The tie-break above")
    def up(self) -> None:
        self.cursor = max(0, self.cursor - 1)

    @key("down j", "", "The tie-break below")
    def down(self) -> None:
        self.cursor = max(0, min(len(self.order) - 1, self.cursor + 1))

    @key("pageup", "", "The table, a page up")
    def page_up(self) -> None:
        self.grid.turn_page(-1, *self.console.body)

    @key("pagedown", "", "The table, a page down")
    def page_down(self) -> None:
        self.grid.turn_page(1, *self.console.body)

    def paint(self, under: list[Line], width: int, height: int) -> list[Line]:
        table = self._table_report().tables[0]
        position = self.grid.cursor
        self.grid.show(table)
        self.grid.cursor = min(position, max(0, len(table.rows) - 1))  # the rows move, not the view
        if self.comparing and width < ROOMY:
            return self.grid.paint(width, height, active=False)
        self.grid.reveal = table.frozen + self.cursor
        panel = 46 if width >= ROOMY else 27
        return beside(
            self.grid.paint(width - panel, height, active=False, notes=width >= ROOMY),
            self._panel(panel, height),
        )

    def _panel(self, width: int, height: int) -> list[Line]:
        inner, order = width - 2, self.order
        foot: list[Line] = []
        if self.cursor < len(order):
            code = read_code(order[self.cursor])
            foot += wrapped(name_of(code), inner - 1, "strong", " ") + wrapped(
                f"{meaning_of(code)}.", inner - 1, "faint", " "
            )
            if order[self.cursor] in self._dropped:
                foot += wrapped("Dropped: a player is unrated. Setup can give them a rating.", inner - 1, "bad", " ")
        if not _nothing_tried(self):
            foot += [[], *wrapped(self._verdict, inner - 1, "notice", " ")]
        page = max(1, height - 4 - len(foot))
        first = max(0, self.cursor - page + 1)
        lines: list[Line] = [[("     Points", "faint")]]
        for index, text in enumerate(order[first : first + page], first):
            here = index == self.cursor
            name = name_of(read_code(text)) if inner > 30 else ""
            at_rest = "faint" if text in self._dropped else ""
            style = "cursor" if here else at_rest
            lines.append([(fit(f"{'>' if here else ' '} {index + 1:2} {text:10} {name}", inner), style)])
        return boxed([*lines, [], *foot], width, height, "Tie-breaks: what if" if self.is_what_if else "Tie-breaks")
