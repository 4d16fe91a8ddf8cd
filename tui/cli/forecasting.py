"""The command forecast."""

from argparse import Namespace

from touchmove.core.language.messages import in_language, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.core.players.numbering import find_player
from touchmove.core.reports.forecast import forecast_list, own_forecast
from touchmove.core.reports.paper import printing_language
from touchmove.core.simulation.forecast import Forecast
from touchmove.core.simulation.playing_out import outlook_of
from touchmove.core.storage.after_saving import refresh_site
from touchmove.core.storage.opening import naming_the_file
from touchmove.core.storage.private import PrivateFolder
from touchmove.tui.cli.reading import read_event
from touchmove.tui.cli.terminal import progress_bar, show, warn


def forecast(options: Namespace) -> None:
    tournament = read_event(options)
    if options.unpublish:
        _put_on_the_site(options, tournament, None)
        print(tr("The site has no forecast now."))
        return
    with naming_the_file(options.file):
        if options.publish and options.player:
            raise Refused(tr("only the whole field's forecast is published"))
        key = options.player and find_player(tournament, options.player)
        found = Forecast(outlook_of(tournament), options.seed, options.runs)
        for batch in found.batches():
            found.add(batch)
            progress_bar(found.runs, found.wanted)
        show(lambda: own_forecast(found, key) if key else forecast_list(found), options)
    if options.publish:
        _put_on_the_site(options, tournament, found)
        warn(tr("It is on the site until the next round is paired."))


def _put_on_the_site(options: Namespace, tournament: Tournament, found: Forecast | None) -> None:
    from touchmove.core.reports.html import public_html  # brings Jinja, which is slow to import
    from touchmove.core.reports.site.page import player_page

    with in_language(printing_language([tournament])):
        page = public_html(forecast_list(found), player_page) if found else ""
    PrivateFolder(options.file).keep_forecast(tournament.current, page)
    warn(refresh_site(options.file, tournament))
