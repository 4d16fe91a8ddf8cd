"""Commands that set an event up: new, add, player, import."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from touchmove.core.edits import adjustments, attendance, entries, fees, rosters
from touchmove.core.edits.change import Change, Edit, all_or_none
from touchmove.core.edits.details import PLAYER_DETAILS, SETTINGS
from touchmove.core.edits.enrolment import add_list, new_ratings, with_possible_byes
from touchmove.core.edits.event import change_setting, new_tournament, read_scoring, set_format, set_games, set_scoring
from touchmove.core.edits.gate import admit
from touchmove.core.edits.refresh import take_ratings
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.formats.prize_text import read_amount
from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import harmless, name_from_file
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Player, Tournament
from touchmove.core.model.results import REQUESTED_BYES
from touchmove.core.model.typed import read_name, tidy
from touchmove.core.players.numbering import find_anybody, find_player
from touchmove.core.players.rosters import short_teams_note
from touchmove.core.storage.creating import create, import_crosstable, import_report
from touchmove.core.storage.looking_up import typed_player
from touchmove.core.storage.opening import is_earlier_event, is_table
from touchmove.core.systems.registry import USUAL_FORMAT, system_of
from touchmove.tui.cli.lists import listed_players
from touchmove.tui.cli.terminal import insist_on_agreement, make, opened, warn


def with_rules(name: str, options: Namespace, start: Tournament | None = None) -> Tournament:
    """A new tournament under the options that `new` and `simulate` share."""
    blank = tournament = start or new_tournament(name, options.system or USUAL_FORMAT.code)
    if options.system not in (None, tournament.event.format):
        tournament = set_format(tournament, options.system).tournament
    if options.boards is not None:
        tournament = change_setting(tournament, "boards", SETTINGS["boards"].read(str(options.boards))).tournament
    if options.games is not None:
        tournament = set_games(tournament, str(options.games)).tournament
    if options.rounds is not None:
        tournament = change_setting(
            tournament, "round_count", SETTINGS["round_count"].read(str(options.rounds))
        ).tournament
    if options.tiebreaks is not None:
        tournament = set_tiebreaks(tournament, options.tiebreaks.split(",")).tournament
    if options.scoring:
        tournament = set_scoring(tournament, read_scoring(options.scoring, tournament.scoring)).tournament
    if options.baku:
        tournament = change_setting(tournament, "baku", True).tournament
    admit(blank, tournament)
    return tournament


def field_facts(tournament: Tournament) -> list[str]:
    teams = [trn("{count} team", "{count} teams", len(tournament.players))] if tournament.has_teams else []
    return [*teams, trn("{count} player", "{count} players", len(tournament.people))]


def _facts(tournament: Tournament) -> list[str]:
    system = system_of(tournament)
    facts = [tr(system.label), *field_facts(tournament)]
    return [*facts, system.length_text()] if tournament.players else facts


def say_created(path: Path, facts: list[str]) -> None:
    print(tr("Created {file}: {facts}", file=harmless(str(path)), facts=", ".join(facts)))


def new(options: Namespace) -> None:
    name, start = tidy(options.name or name_from_file(options.file.stem)), None
    if options.players and is_earlier_event(options.players):
        from touchmove.core.storage.earlier import carried_over  # most events start from a list

        start, notes = carried_over(options.players, name, options.encoding)
        warn(*notes)
    tournament = with_rules(name, options, start)
    if options.players and not start:
        players, without_byes = with_possible_byes(tournament, listed_players(options, tournament))
        tournament = add_list(tournament, players).tournament
        warn(without_byes)
    create(options.file, tournament)
    say_created(options.file, _facts(tournament))
    warn(short_teams_note(tournament))
    if warning := system_of(tournament).round_count_warning():
        warn(tr("Note: {warning}.", warning=warning))


def _typed_entries(tournament: Tournament, options: Namespace) -> list[Edit]:
    if options.team is None:
        if tournament.has_teams and options.entries:
            raise Refused(tr("name the players' team with --team"))
        return [partial(entries.add_player, player=typed_player(tournament.event, line)) for line in options.entries]
    if not tournament.has_teams or options.players:
        raise Refused(tr("--team is for players typed into a team event"))
    team = (
        tournament.name(find_player(tournament, options.team)) if options.team.isdecimal() else read_name(options.team)
    )
    members = [typed_player(tournament.event, line)._replace(team=team) for line in options.entries]
    if len(members) > 1 and not rosters.team_called(tournament, team):  # together, for the new team's rating
        return [partial(add_list, players=members)]
    edits: list[Edit] = [partial(rosters.add_member, player=member) for member in members]
    return edits or [partial(rosters.add_team, name=team)]


def add(options: Namespace) -> None:
    open_event = opened(options.file)
    edits = _typed_entries(open_event.tournament, options)
    if options.players:
        players = listed_players(options, open_event.tournament)
        edits += partial(add_list, players=players), *_offer_new_ratings(open_event.tournament, players, options.yes)
    if not edits:
        raise Refused(tr("name a player, or a list with --players"))
    print(make(open_event, all_or_none(edits), options.yes).summary)


def _offer_new_ratings(tournament: Tournament, players: list[Player], yes: bool) -> list[Edit]:
    """Declining them does not stop the others from being added."""
    if not (updates := new_ratings(tournament, players)):
        return []
    warn(*(PLAYER_DETAILS[detail].change_text(tournament.player(key), value) for key, detail, value, _ in updates))
    try:
        insist_on_agreement(tr("Take these from the list?"), yes)
    except Refused:
        warn(tr("These ratings are not taken; --yes takes them."))
        return []
    return [partial(take_ratings, accepted=updates)]


def player(options: Namespace) -> None:
    def edit(tournament: Tournament) -> Change:
        key = find_anybody(tournament, options.player)
        if options.action == "away" and not system_of(tournament).requested_byes:
            raise Refused(tr("only a Keizer scores being away for the club; book a bye"))
        match options.action.replace("away", "half-bye").split("-"):
            case ["check", way]:
                return attendance.check_in(tournament, [key], way == "in")
            case [kind, "bye"]:
                round = tournament.current + 1 if options.round is None else options.round
                return attendance.book_bye(tournament, key, [round], REQUESTED_BYES.get(kind))
            case ["penalty" | "bonus" as kind]:
                if options.points is None:
                    raise Refused(tr("say how many points, with --points"))
                size = adjustments.read_size(options.points)
                return adjustments.adjust(
                    tournament, key, size if kind == "bonus" else -size, options.reason, options.round
                )
            case ["no", "penalty" | "bonus" as kind]:
                return adjustments.cancel(tournament, key, kind == "bonus", options.round)
            case ["fee"]:
                if options.amount is None:
                    raise Refused(tr("say how much, with --amount"))
                return fees.set_fee(tournament, key, read_amount(options.amount))
            case ["paid"]:
                return fees.pay(tournament, key, None if options.amount is None else read_amount(options.amount))
            case ["unpaid"]:
                return fees.pay(tournament, key, 0)
            case ["remove"]:
                return (rosters.remove_member if key in tournament.members else entries.remove_player)(tournament, key)
            case ["return"]:
                return attendance.reinstate(tournament, key)
        return attendance.withdraw(tournament, [key], expelled=options.action == "expel")

    print(make(opened(options.file), edit, options.yes).summary)


def players(options: Namespace) -> None:
    from random import SystemRandom  # slow to import

    edits: dict[str, Edit] = {
        "check-in": attendance.check_everybody_in,
        "check-out": partial(attendance.check_everybody_in, present=False),
        "number-by-lot": partial(entries.number_by_lot, random=SystemRandom()),
        "number-by-rating": entries.renumber,
    }
    print(make(opened(options.file), edits[options.action], options.yes).summary)


def import_(options: Namespace) -> None:
    if is_table(options.source):
        tournament, notes = import_crosstable(options.source, options.output, options.encoding, options.sheet)
        say_created(options.output, _facts(tournament))
    else:
        tournament, notes = import_report(options.source, options.output, options.encoding, options.rounds)
        say_created(options.output, [*_facts(tournament), trn("{count} paired", "{count} paired", tournament.current)])
    for note in notes:
        print(f"- {note}")
