"""Commands that set an event up: new, add, set, player, import."""

from argparse import Namespace
from functools import partial

from touchmove.core.edits import attendance, entries
from touchmove.core.edits.change import Change, Edit
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.event import change_setting, new_tournament, read_scoring, set_scoring
from touchmove.core.edits.gate import admit
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.errors import Refused, suggestion
from touchmove.core.formats.player_list import find_layout, read_players
from touchmove.core.formats.sheets import read_sheet
from touchmove.core.length import round_count
from touchmove.core.model import Format, Player, Tournament
from touchmove.core.numbering import find_player
from touchmove.core.pairing.proposal import round_count_warning
from touchmove.core.results import REQUESTED_BYES
from touchmove.core.storage.creating import create, import_report
from touchmove.core.storage.opening import blaming
from touchmove.core.text import counted, harmless, name_from_file, tidy
from touchmove.tui.cli.terminal import make, open_desk, warn


def _listed(options: Namespace) -> list[Player]:
    with blaming(options.players):
        rows = read_sheet(options.players, options.encoding)
        return read_players(rows, find_layout(rows)._replace(dates=options.dates))


def with_rules(name: str, options: Namespace) -> Tournament:
    """A new tournament under the options that `new` and `simulate` share."""
    blank = tournament = new_tournament(name, Format(options.system))
    if options.rounds is not None:
        tournament = change_setting(
            tournament, "round_count", SETTINGS["round_count"].read(str(options.rounds))
        ).tournament
    if options.tiebreaks is not None:
        tournament = set_tiebreaks(tournament, options.tiebreaks.split(",")).tournament
    if options.scoring:
        tournament = set_scoring(tournament, read_scoring(options.scoring)).tournament
    if options.baku:
        tournament = change_setting(tournament, "baku", True).tournament
    admit(blank, tournament)
    return tournament


def _described(tournament: Tournament) -> str:
    unit = "stage" if tournament.format.is_knockout else "round"
    rounds = f", {counted(round_count(tournament), unit)}" if tournament.players else ""
    return f"{tournament.format.label}, {counted(len(tournament.players), 'player')}{rounds}"


def new(options: Namespace) -> None:
    tournament = with_rules(tidy(options.name or name_from_file(options.file.stem)), options)
    added = entries.add_list(tournament, _listed(options)) if options.players else Change(tournament, "")
    create(options.file, added.tournament)
    print(f"Created {harmless(str(options.file))}: {_described(added.tournament)}")
    warning = round_count_warning(added.tournament)
    warn(f"{added.summary}." * (";" in added.summary), f"Note: {warning}." * bool(warning))


def _all_or_none(edits: list[Edit]) -> Edit:
    def edit(tournament: Tournament) -> Change:
        changes = []
        for each in edits:
            changes.append(each(tournament))
            tournament = changes[-1].tournament
        return Change(
            tournament,
            summary="\n".join(change.summary for change in changes if change.summary).replace("\n", ". "),
            question="\n".join(change.question for change in changes if change.question),
            logged=any(change.logged for change in changes),
            checkpoint=any(change.checkpoint for change in changes),
        )

    return edit


def add(options: Namespace) -> None:
    desk = open_desk(options.file)
    typed = [entries.read_entry(line, desk.tournament.event.rating_order) for line in options.entries]
    edits: list[Edit] = [partial(entries.add_player, player=player) for player in typed]
    edits += [partial(entries.add_list, players=_listed(options))] if options.players else []
    if not edits:
        raise Refused("name a player, or a list with --players")
    print(make(desk, _all_or_none(edits), options.yes).summary)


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
        print(make(desk, _all_or_none(edits), options.yes).summary)
        return
    for name, detail in SETTINGS.items():
        if desk.tournament.format in detail.formats:
            print(f"{name.replace('_', '-'):17} {detail.shown(getattr(desk.tournament.event, name))}".rstrip())


def player(options: Namespace) -> None:
    def edit(tournament: Tournament) -> Change:
        key = find_player(tournament, options.player)
        match options.action.split("-"):
            case ["check", way]:
                return attendance.check_in(tournament, [key], way == "in")
            case [kind, "bye"]:
                round = tournament.current + 1 if options.round is None else options.round
                return attendance.book_bye(tournament, key, [round], REQUESTED_BYES.get(kind))
            case ["return"]:
                return attendance.reinstate(tournament, key)
        return attendance.withdraw(tournament, [key], expelled=options.action == "expel")

    print(make(open_desk(options.file), edit, options.yes).summary)


def import_(options: Namespace) -> None:
    tournament, notes = import_report(options.source, options.output, options.encoding, options.rounds)
    print(f"Created {harmless(str(options.output))}: {_described(tournament)}, {tournament.current} paired")
    for note in notes:
        print(f"- {note}")
