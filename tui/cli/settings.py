"""The set command."""

from argparse import Namespace
from functools import partial

from touchmove.core.edits.change import Change, Edit, all_or_none
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.event import change_setting, read_scoring, set_scoring
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.errors import Refused, suggestion
from touchmove.core.model import Tournament
from touchmove.tui.cli.terminal import make, open_desk


def _setting(tournament: Tournament, assignment: str) -> Change:
    name, equals, text = assignment.partition("=")
    name = name.strip().lower().replace("-", "_").replace("rounds", "round_count")
    if not equals:
        raise Refused(f"'{assignment}' needs a value, as in city=Porto")
    if name == "tiebreaks":
        return set_tiebreaks(tournament, text.split(","))
    if name == "scoring":
        return set_scoring(tournament, read_scoring(text, tournament.scoring))
    if name not in SETTINGS:
        raise Refused(f"there is no setting '{name}'{suggestion(name, [*SETTINGS, 'tiebreaks', 'scoring'])}")
    return change_setting(tournament, name, SETTINGS[name].typed(text))


def set_(options: Namespace) -> None:
    desk = open_desk(options.file)
    if options.settings:
        edits: list[Edit] = [partial(_setting, assignment=assignment) for assignment in options.settings]
        print(make(desk, all_or_none(edits), options.yes).summary)
        return
    for name, detail in SETTINGS.items():
        if desk.tournament.format in detail.formats:
            print(f"{name.replace('_', '-'):17} {detail.shown(getattr(desk.tournament.event, name))}".rstrip())
