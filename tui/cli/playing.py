"""Commands that move an event on: pair, unpair, result."""

from argparse import Namespace

from touchmove.core.errors import NoAnswer
from touchmove.core.length import unconfirmed
from touchmove.core.model import Tournament
from touchmove.core.numbering import numbers
from touchmove.core.results import read_result
from touchmove.core.storage.opening import blaming, is_report, read_tournament
from touchmove.core.text import listed
from touchmove.tui.cli.terminal import make, open_desk, progress_bar, show, warn


def pair(options: Namespace) -> None:
    from touchmove.core.pairing.proposal import propose, round_count_warning

    desk = None if is_report(options.file) else open_desk(options.file)
    tournament = desk.tournament if desk else read_tournament(options.file, options.encoding)
    with blaming(options.file):
        proposal = propose(tournament, progress_bar)
        if proposal.blocked and not options.bend:
            raise NoAnswer(f"no legal pairing exists: {proposal.blocked}. --bend takes the one that bends least")
    if desk:
        from touchmove.core.edits.rounds import publish

        change = make(desk, lambda now: publish(now, proposal), yes=True)
        waiting = listed(map(tournament.name, unconfirmed(tournament, proposal.number)))
        warn(
            change.summary * bool(proposal.blocked),
            f"Not checked in, and left out: {waiting}." * bool(waiting),
            f"Note: {warning}." if proposal.number == 1 and (warning := round_count_warning(proposal.paired)) else "",
        )
    if desk or options.format != "text":
        from touchmove.core.reports.pairings import by_board

        show(by_board(proposal.paired, proposal.number), options.format)
    else:
        print(_as_javafo(proposal.paired))


def _as_javafo(tournament: Tournament) -> str:
    round, number = tournament.round(tournament.current), numbers(tournament)
    lines = [f"{number[game.white]} {number[game.black]}" for game in round.games]
    lines += [f"{number[key]} 0" for key in round.byes]
    return "\n".join([str(len(lines)), *lines])


def unpair(options: Namespace) -> None:
    from touchmove.core.edits import rounds

    print(make(open_desk(options.file), rounds.unpair, options.yes).summary)


def result(options: Namespace) -> None:
    from touchmove.core.edits.change import Change
    from touchmove.core.edits.results import record

    with blaming(options.file):
        typed = None if options.result.lower() == "clear" else read_result(options.result)
    desk = open_desk(options.file)
    round = desk.tournament.current if options.round is None else options.round

    def edit(tournament: Tournament) -> Change:
        return record(tournament, round, options.board, typed, options.unrated)

    print(make(desk, edit, options.yes).summary)
