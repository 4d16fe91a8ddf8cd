"""Commands that move an event on: pair, unpair, result."""

from argparse import Namespace
from typing import TYPE_CHECKING

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import tr
from touchmove.core.model.boards import MatchBoard, read_board
from touchmove.core.model.errors import NoAnswer, Refused
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import read_result
from touchmove.core.players.numbering import find_member, find_player, numbers
from touchmove.core.storage.opening import is_report, naming_the_file, read_report
from touchmove.core.systems.registry import system_of
from touchmove.tui.cli.terminal import make, opened, progress_bar, show, warn

if TYPE_CHECKING:
    from touchmove.core.reports.table import Report
    from touchmove.core.systems.system import Proposal


def pair(options: Namespace) -> None:
    if is_report(options.file):
        _pair_report(options)
        return
    from touchmove.core.edits.rounds import publish

    open_event = opened(options.file)
    others = []
    if open_event.tournament.event.section:
        from touchmove.tui.cli.festival import make_room

        others = make_room(open_event)
    proposal = _proposed(open_event.tournament, options)
    change = make(open_event, lambda now: publish(now, proposal), yes=True)
    if others:
        from touchmove.core.edits.sections import shared_boards

        warn(shared_boards(proposal.paired, others))
    if proposal.paired.round(proposal.number).by_hand:
        warn(change.summary)
    _remind(proposal)
    if proposal.number == 1 and (warning := system_of(proposal.paired).round_count_warning()):
        warn(tr("Note: {warning}.", warning=warning))
    show(lambda: _pairings(proposal.paired, proposal.number), options)


def _pairings(tournament: Tournament, round: int) -> "Report":
    """Not through the catalogue, which would bring every other report with it."""
    if tournament.has_teams:
        from touchmove.core.reports.team_pairings import by_match

        return by_match(tournament, round)
    from touchmove.core.reports.pairings import by_board

    return by_board(tournament, round)


def _pair_report(options: Namespace) -> None:
    """The round is only printed, and by the report's own starting ranks."""
    report = read_report(options.file, options.encoding)
    proposal = _proposed(report.tournament, options)
    _remind(proposal)
    players = proposal.paired.players
    paired = proposal.paired.with_players({k: players[k]._replace(number=n) for k, n in report.starting_ranks.items()})
    if options.format == "text":
        print(_as_javafo(paired))
    else:
        warn(report.caution)
        show(lambda: _pairings(paired, proposal.number), options)


def _proposed(tournament: Tournament, options: Namespace) -> "Proposal":
    with naming_the_file(options.file):
        proposal = system_of(tournament).propose(progress_bar, options.bend)
        if proposal.blocked and not options.bend:
            raise NoAnswer(
                tr("no legal pairing exists: {reason}. --bend takes the one that bends least", reason=proposal.blocked)
            )
    return proposal


def _remind(proposal: "Proposal") -> None:
    warn(*proposal.remarks, system_of(proposal.basis).adjourned_reminder())
    if waiting := system_of(proposal.basis).unconfirmed(proposal.number):
        warn(tr("Not checked in, and left out: {players}.", players=listed(map(proposal.basis.name, waiting))))


def _as_javafo(tournament: Tournament) -> str:
    round, number = tournament.round(tournament.current), numbers(tournament)
    lines = [f"{number[game.white]} {number[game.black]}" for game in round.games]
    lines += [f"{number[key]} 0" for key in round.byes]
    return "\n".join([str(len(lines)), *lines])


def unpair(options: Namespace) -> None:
    from touchmove.core.edits import rounds

    print(make(opened(options.file), rounds.unpair, options.yes).summary)


def result(options: Namespace) -> None:
    from touchmove.core.edits.change import Change
    from touchmove.core.edits.results import evident_round, record

    if is_festival := options.file.is_dir():
        from touchmove.tui.cli.festival import section_with_board

        open_event = section_with_board(options.file, read_board(options.board), options.round)
    else:
        open_event = opened(options.file)
    with naming_the_file(open_event.path):
        board = read_board(options.board)
        round = evident_round(open_event.tournament) if options.round is None else options.round

    def edit(tournament: Tournament) -> Change:
        if tournament.has_teams and not isinstance(board, MatchBoard) and not options.unrated:
            from touchmove.core.edits.team_results import record_typed

            return record_typed(tournament, round, board, options.result)
        typed = None if options.result.lower() == "clear" else read_result(options.result)
        return record(tournament, round, board, typed, options.unrated)

    summary = make(open_event, edit, options.yes).summary
    print(f"{open_event.tournament.event.name}: {summary}" if is_festival else summary)


def line_up(options: Namespace) -> None:
    from touchmove.core.edits import line_ups, rosters
    from touchmove.core.edits.change import Change

    def edit(tournament: Tournament) -> Change:
        if not tournament.has_teams:
            raise Refused(tr("only a team event has line-ups"))
        team = find_player(tournament, options.team)
        seats = [find_member(tournament, team, wanted) for wanted in options.players]
        if options.roster:
            return rosters.put_first(tournament, team, seats)
        round = system_of(tournament).round_in_play if options.round is None else options.round
        match = line_ups.match_of(tournament, round, team)
        if options.rest:
            return line_ups.rest(tournament, round, match.board, find_member(tournament, team, options.rest))
        if not seats:
            return Change(tournament, line_ups.in_words(tournament, team, line_ups.line_up_of(tournament, match, team)))
        return line_ups.set_line_up(tournament, round, match.board, team, seats)

    if options.rest and (options.players or options.roster):
        raise Refused(tr("give the line-up or --rest, not both"))
    print(make(opened(options.file), edit, options.yes).summary)
