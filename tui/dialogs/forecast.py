"""The forecast, sharpening as its runs come in."""

import time
from contextlib import closing
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

from textual.worker import get_current_worker

from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused, own_fault
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.reports.table import Report, Table
from touchmove.tui.bindings import key
from touchmove.tui.dialogs.page import Page, worked_out
from touchmove.tui.widgets.lines import entitle
from touchmove.tui.widgets.view import Listing

if TYPE_CHECKING:
    from touchmove.core.simulation.forecast import Forecast

_REDRAW_EVERY = 0.5  # seconds


class ForecastList(Listing[None]):
    heading = mark("The forecast")
    manual_page = "forecasts"
    keeps_caption = False
    BINDINGS = [
        key(
            "enter",
            "own_forecast",
            mark("The player's places, next opponents and what a result brings"),
            mark("Player"),
        ),
        key("escape,q", "close_forecast", mark("Stop, and close the forecast"), mark("Back")),
    ]

    def __init__(self, player: PlayerKey | None) -> None:
        super().__init__()
        self.rows.add_class("framed")
        self._first_selected = player
        self._basis: Tournament | None = None
        self._forecast: Forecast | None = None
        self._report = Report("", [Table()])
        self._adding = Lock()

    def report(self) -> Report:
        from touchmove.core.reports.forecast import forecast_list

        with self._adding:
            return forecast_list(self._forecast) if self._forecast else self._report

    def catch_up(self) -> None:
        """Any change starts it afresh."""
        if self._basis is not self.tournament:
            self._basis, self._forecast, self._report = self.tournament, None, Report("", [Table()])
            self.rows.instead = [tr("Playing the rest of the event…")]
            self._first_selected = self._selected() or self._first_selected
            # The app's, since keys wait for a screen's own workers.
            self.app.run_worker(partial(self._run, self.tournament), group="forecast", exclusive=True, thread=True)
        self.rows.show(self._report.tables[0])
        if self._forecast:
            self.rows.select(self._first_selected)
            self._first_selected = None

    def before_painting(self) -> None:
        entitle(self.rows, self._report.title)

    def on_unmount(self) -> None:
        self.app.workers.cancel_group(self.app, "forecast")

    def _selected(self) -> PlayerKey | None:
        return self.rows.selected if isinstance(self.rows.selected, str) else None

    def _run(self, tournament: Tournament) -> None:
        from touchmove.core.reports.forecast import forecast_list  # the console starts without these
        from touchmove.core.simulation.forecast import Forecast
        from touchmove.core.simulation.playing_out import outlook_of

        drawn, app = 0.0, self.app
        try:
            forecast = Forecast(outlook_of(tournament))
            with closing(forecast.batches()) as batches:
                for batch in batches:
                    if get_current_worker().is_cancelled:
                        return
                    with self._adding:
                        forecast.add(batch)
                    if forecast.runs == forecast.wanted or time.monotonic() > drawn + _REDRAW_EVERY:
                        show = partial(self._show, tournament, forecast, forecast_list(forecast))
                        app.call_later(app.in_turn, show)
                        drawn = time.monotonic()
        except Exception as error:
            problem = str(error) if isinstance(error, Refused) else own_fault(error)
            app.call_later(app.in_turn, partial(self._fail, tournament, problem))

    def _show(self, basis: Tournament, forecast: "Forecast", report: Report) -> None:
        if basis is self._basis:
            self._forecast, self._report, self.rows.instead = forecast, report, ()

    def _fail(self, basis: Tournament, problem: str) -> None:
        if basis is self._basis:
            self.rows.instead = [tr("There is no forecast: {problem}.", problem=problem)]

    async def action_own_forecast(self) -> None:
        from touchmove.core.reports.forecast import own_forecast

        forecast, player = self._forecast, self._selected()
        if not (forecast and player):
            raise Refused(tr("there is no player on this line"))

        def report() -> Report:
            with self._adding:
                return own_forecast(forecast, player)

        self.app.push_screen(Page(await worked_out(self.app, tr("The forecast"), report)))

    def action_close_forecast(self) -> None:
        self.dismiss()
