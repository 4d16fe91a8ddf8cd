"""Commands for the hall: serve, badges, claims."""

import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from touchmove.core.edits import claims as edits
from touchmove.core.edits.change import Edit, all_or_none
from touchmove.core.edits.possible import insist
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import harmless
from touchmove.core.model.boards import read_board
from touchmove.core.model.errors import Refused
from touchmove.core.players.numbering import find_player
from touchmove.core.reports.claims import claim_list
from touchmove.core.reports.site.reporting import badge_holders, code_as_text
from touchmove.core.scoring.team_scores import individuals
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.storage.private import PrivateFolder
from touchmove.core.storage.reporting import write_badges
from touchmove.tui.cli.terminal import asked_language, insist_on_agreement, make, opened, show, warn
from touchmove.tui.hall.addresses import network_address, network_hosts, read_address
from touchmove.tui.plain import locale_is_ascii


def serve(options: Namespace) -> None:
    from touchmove.tui.hall.server import Hall  # the other two do without the server

    hall = Hall(
        options.file,
        options.port,
        options.lan,
        options.reports,
        lambda problem: warn(harmless(problem)),
        asked_language(options),
    )
    print(tr("Serving {event} at {address}", event=hall.site.published.name, address=hall.address))
    if sys.stdout.isatty() and not locale_is_ascii():
        print("\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in code_as_text(hall.address)))
    print(tr("The code to print: {address}", address=f"{hall.address}poster.html"))
    if not options.lan:
        print(tr("Only this machine can reach it; --lan opens it to the network."))
    elif others := network_hosts()[1:]:
        print(tr("This machine is also {hosts}.", hosts=listed(others, between=", ")))
    if options.reports:
        print(tr("Players report with the badges that `touchmove badges` prints."))
    print(tr("ctrl+c stops it."), flush=True)
    with suppress(KeyboardInterrupt):
        hall.run()


def badges(options: Namespace) -> None:
    events = {each.path: each.tournament for each in _events(options.file)}
    if options.players and events.keys() != {options.file}:
        raise Refused(tr("name the player's section"))
    if options.revoke and not options.players:
        insist_on_agreement(tr("Revoke every badge?"), options.yes)
    address = read_address(options.address) if options.address else network_address(options.port)
    people = {
        path: (each, [find_player(individuals(each), name) for name in options.players] or badge_holders(each))
        for path, each in events.items()
    }
    for path, (_, keys) in people.items() if options.revoke else ():
        PrivateFolder(path).revoke(keys)
    written = write_badges(options.file, people, address, options.output, asked_language(options))
    warn(tr("The badges lead to {address}, and hold secrets.", address=address))
    print(written)


def _events(path: Path) -> list[OpenEvent]:
    if path.is_dir():
        (festival := Festival.opened(path)).insist_on_every_section()
        return festival.sections
    insist((event := opened(path)).why_no_change)
    return [event]


def claims(options: Namespace) -> None:
    event = opened(options.file)
    tournament, known = event.tournament, PrivateFolder(options.file).claims()
    waiting = {
        (round, board): said
        for (round, board), said in edits.waiting(tournament, known).items()
        if options.round in (None, round)
    }
    if not options.accept:
        show(lambda: claim_list(tournament, waiting), options)
        return
    steps = list[Edit]()
    for board in map(read_board, options.accept):
        rounds = [round for round, own in waiting if own == board]
        if len(rounds) != 1:
            problem = (
                mark("board {board} has claims in several rounds; say which with --round")
                if rounds
                else mark("board {board} has no claim")
            )
            raise Refused(tr(problem, board=board))
        steps.append(
            partial(
                edits.accept, round=rounds[0], seen=tournament.game(rounds[0], board), said=waiting[rounds[0], board]
            )
        )
    print(make(event, all_or_none(steps)).summary)
