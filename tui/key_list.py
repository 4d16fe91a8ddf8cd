"""Every place that has keys, in the order of the manual."""

from textual.dom import DOMNode

from touchmove.tui.dialogs import (
    adding,
    ask,
    by_hand,
    card,
    criteria,
    forecast,
    hall,
    help,
    lists,
    menu,
    page,
    past,
    preview,
    prompt,
    rating_list,
    settling,
    why,
)
from touchmove.tui.screens import (
    event_screen,
    grid,
    results,
    rounds,
    season,
    sections,
    settings_panel,
    setup,
    standings,
    start,
)
from touchmove.tui.widgets import find, report_view, table, typing_line, view

PLACES: list[type[DOMNode]] = [
    *(table.TableView, view.Listing, event_screen.RoundScreen, start.Start, sections.Sections),
    *(setup.Setup, settings_panel.SettingsPanel, adding.AddPlayers, lists.ListPreview, rating_list.Differences),
    *(
        rounds.Rounds,
        preview.Preview,
        by_hand.ByHand,
        why.Why,
        results.Results,
        grid.Grid,
        season.SeasonScreen,
        hall.HallPage,
    ),
    *(standings.StandingsScreen, criteria.Criteria, card.Card, forecast.ForecastList),
    *(find.FindLine, prompt.Prompt, prompt.OfferingPrompt, typing_line.TextInput, menu.Menu),
    *(report_view.ReportView, page.Page, help.Help, past.Log, ask.Ask, settling.Choice),
]
