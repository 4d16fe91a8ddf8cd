"""The tie-break panel. Before round 1 it saves each change; after, it is a what-if."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal

from touchmove.core.edits.possible import why_not
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Tournament
from touchmove.core.reports.players import announcement
from touchmove.core.reports.prizes import comparison
from touchmove.core.reports.standings import standings_list
from touchmove.core.reports.table import Column, Report, Row, Table, whole
from touchmove.core.standings.prizes import awards, changed_hands
from touchmove.core.standings.ranks import movers, standings
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import objection_to, order_of, presets_for, read_order, with_one_more
from touchmove.core.tiebreaks.order import catalogue, read_code
from touchmove.core.tiebreaks.ranking import Lack, lack_for
from touchmove.core.tiebreaks.registry import TIEBREAKS, article_of, meaning_of, name_of
from touchmove.tui.bindings import key, unless
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Item, choose
from touchmove.tui.widgets.lines import Span, entitle
from touchmove.tui.widgets.table import TableView
from touchmove.tui.widgets.view import ROOMY, View, read_only


def no_tiebreaks(view: View[Any]) -> str:
    return why_not(view.tournament, Action.BREAK_TIES)


def _empty(panel: "Criteria") -> str:
    return "" if panel.order else tr("there is no tie-break; a adds one")


def _nothing_tried(panel: "Criteria") -> str:
    return "" if panel.order != order_of(panel.tournament.event) else tr("this is the announced order")


_DROPPED = {
    Lack.RATINGS: mark("Dropped: a player is unrated. Setup can give them a rating."),
    Lack.COLOURS: mark("Dropped: the colours are not known."),
    Lack.ROUNDS: mark("Dropped: a square does not show the order of the rounds."),
}


class _Trial(NamedTuple):
    report: Report
    verdict: str
    dropped: dict[str, Lack]


def _tried(tournament: Tournament, round: int, codes: str, category: str, is_comparing: bool) -> _Trial:
    order, after = tuple(codes.split()), min(round, len(tournament.rounds)) if round else None
    announced, trial = standings(tournament, after), standings(tournament, after, order)
    prizes = changed_hands(awards(tournament, announced), awards(tournament, trial))
    verdict = tr(
        "{ranks} and {prizes} change.",
        ranks=trn("{count} rank", "{count} ranks", len(movers(announced, trial))),
        prizes=trn("{count} prize", "{count} prizes", len(prizes)),
    )
    dropped = {
        str(code): lack for code in trial.codes if trial.ranking and (lack := lack_for(trial.ranking.field, code))
    }
    if is_comparing:
        return _Trial(comparison(tournament, announced, trial), verdict, dropped)
    category = category if category in [each.name for each in tournament.categories] else ""
    report = standings_list(tournament, trial, announced, category)
    if order != order_of(tournament.event):
        by = ", ".join(order) or tr("points alone")
        report = report._replace(title=tr("{standings}, if ordered by {order}", standings=report.title, order=by))
    return _Trial(report, verdict, dropped)


_recently_tried = by_identity(_tried)


class Criteria(View[None]):
    heading = mark("In the tie-break panel")
    foremost = ("adopt",)
    manual_page = "tiebreaks"
    BINDINGS = [
        key("K,shift+up", "move_up", mark("Move the tie-break up"), mark("Move")),
        key("J,shift+down", "move_down", mark("Move the tie-break down"), mark("Move")),
        key("a", "add", mark("Add a tie-break from the catalogue"), mark("Add")),
        key("delete,backspace", "remove_tiebreak", mark("Remove the tie-break"), mark("Remove")),
        key("p", "preset", mark("Load a preset"), mark("Preset")),
        key("v", "compare_orders", mark("The announced order and this one side by side"), mark("Compare")),
        key("enter", "adopt", mark("Adopt this order; it is logged"), mark("Adopt")),
        key("u", "undo", mark("Take back the last change to the order")),
        key("escape,t", "close_panel", mark("Close the panel; a what-if leaves the file as it was"), mark("Back")),
        key("pageup", "page_up", mark("The table, a page up"), first=True),
        key("pagedown", "page_down", mark("The table, a page down"), first=True),
    ]

    def __init__(self, round: int = 0, player: Hashable = None, category: str = "") -> None:
        super().__init__()
        self.round, self.category = round, category
        self.trials: list[tuple[str, ...]] = []
        self.is_comparing = False
        self.ranking, self.panel = TableView(has_cursor=False), TableView("criteria", "framed")
        self.catch_up()
        self.ranking.select(player)

    def body(self) -> ComposeResult:
        yield Horizontal(self.ranking, self.panel)

    @property
    def order(self) -> tuple[str, ...]:
        return self.trials[-1] if self.trials else order_of(self.tournament.event)

    @property
    def is_what_if(self) -> bool:
        return bool(self.tournament.rounds or read_only(self))

    @property
    def trial(self) -> _Trial:
        return _recently_tried(self.tournament, self.round, " ".join(self.order), self.category, self.is_comparing)

    def report(self) -> Report:
        if not self.is_what_if:
            return announcement(self.tournament)
        return _tried(self.tournament, self.round, " ".join(self.order), self.category, self.is_comparing).report

    def catch_up(self) -> None:
        table, position, is_roomy = self.trial.report.tables[0], self.ranking.cursor, self.app.size.width >= ROOMY
        self.ranking.show(table)
        self.ranking.shows_notes = is_roomy or self.is_comparing
        self.ranking.cursor = min(position, max(0, len(table.rows) - 1))  # the rows move, not the view
        rows = [
            Row(
                (whole(place), code, name_of(read_code(code)) if is_roomy else ""),
                place,
                "faint" if code in self.trial.dropped else "",
            )
            for place, code in enumerate(self.order, 1)
        ]
        columns = [Column("", least=2), Column(tr("After points"), "<"), Column("", "<", elastic=True, spare=True)]
        self.panel.show(Table(columns, rows))

    def before_painting(self) -> None:
        is_roomy = self.app.size.width >= ROOMY
        self.panel.styles.width = 46 if is_roomy else 0 if self.is_comparing else 27
        self.panel.set_class(self.is_comparing and not is_roomy, "folded")
        self.ranking.reveal = None if self.is_comparing else self.ranking.table.frozen + self.panel.cursor
        entitle(self.panel, tr("Tie-breaks: what if") if self.is_what_if else tr("Tie-breaks"))
        remarks: list[Span] = []
        if self.order:
            code = self.order[self.panel.cursor]
            remarks.append((name_of(read_code(code)), "strong"))
            if code in self.trial.dropped:
                remarks.append((tr(_DROPPED[self.trial.dropped[code]]), "bad"))
            remarks.append((f"{meaning_of(read_code(code))}.", "faint"))
        if not _nothing_tried(self):
            remarks[:0] = (self.trial.verdict, "notice"), ("", "")
        self.panel.remarks, self.panel.remarks_follow_rows = [("", ""), *remarks], True

    async def _set(self, order: Sequence[str], cursor: int) -> None:
        checked = read_order(self.tournament.event, order)
        if self.is_what_if:
            self.trials.append(checked)
        else:
            await make(self.app, partial(set_tiebreaks, codes=checked))
        self.catch_up()
        self.panel.move(cursor - self.panel.cursor)

    async def _shift(self, step: int) -> None:
        order, here = list(self.order), self.panel.cursor
        if 0 <= here + step < len(order):
            order.insert(here + step, order.pop(here))
            await self._set(order, here + step)

    @unless(_empty)
    async def action_move_up(self) -> None:
        await self._shift(-1)

    @unless(_empty)
    async def action_move_down(self) -> None:
        await self._shift(1)

    async def action_add(self) -> None:
        items = [
            Item(
                f"{code!s:10} {name_of(code)}",
                str(code),
                tr(TIEBREAKS[code.system].family.value),
                help=objection_to(self.tournament.event, code) or f"{meaning_of(code)} ({article_of(code)}).",
            )
            for code in catalogue(for_teams=self.tournament.has_teams)
        ]
        code = await choose(self.app, tr("Add a tie-break"), items)
        await self._set(with_one_more(self.order, code), len(self.order))

    @unless(_empty)
    async def action_remove_tiebreak(self) -> None:
        here = self.panel.cursor
        await self._set([code for place, code in enumerate(self.order) if place != here], here)

    async def action_preset(self) -> None:
        items = [Item(name, codes.split(), codes) for name, codes in presets_for(self.tournament.event).items()]
        await self._set(await choose(self.app, tr("Presets"), items), 0)

    @unless(lambda panel: "" if panel.is_what_if else tr("play has not begun"))
    def action_compare_orders(self) -> None:
        self.is_comparing = not self.is_comparing

    @unless(read_only, _nothing_tried)
    async def action_adopt(self) -> None:
        await make(self.app, partial(set_tiebreaks, codes=self.order))
        self.dismiss()

    def action_undo(self) -> None:
        if not self.is_what_if:
            self.app.say(self.app.required_event.undo(), "notice")
        del self.trials[-1:]

    def action_close_panel(self) -> None:
        if not _nothing_tried(self):
            self.app.say(tr("The announced order stands."))
        self.dismiss()

    def action_page_up(self) -> None:
        self.ranking.action_page_up()

    def action_page_down(self) -> None:
        self.ranking.action_page_down()
