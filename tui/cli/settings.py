"""The set command."""

from argparse import Namespace
from functools import partial

from touchmove.core.edits.change import Change, Edit, all_or_none
from touchmove.core.edits.settings import change_by_name, settings_of
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.tui.cli.terminal import make, opened


def _setting(tournament: Tournament, assignment: str) -> Change:
    name, equals, text = assignment.partition("=")
    if not equals:
        raise Refused(tr("'{setting}' needs a value, as in city=Porto", setting=assignment))
    return change_by_name(name.strip())(tournament, text)


def set_(options: Namespace) -> None:
    open_event = opened(options.file)
    if options.settings:
        edits: list[Edit] = [partial(_setting, assignment=assignment) for assignment in options.settings]
        print(make(open_event, all_or_none(edits), options.yes).summary)
        return
    settings = settings_of(open_event.tournament)
    width = max(17, *map(len, settings))
    for name, setting in settings.items():
        for value in setting.values(open_event.tournament) or [""]:
            print(f"{name.replace('_', '-'):{width}} {value}".rstrip())
