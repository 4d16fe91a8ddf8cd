"""A FIDE report as a tournament, with a list of all that had to be interpreted."""

from collections import Counter
from typing import NamedTuple

from touchmove.core.consistency import insist_consistent
from touchmove.core.errors import Refused
from touchmove.core.formats.trf import conditions, header
from touchmove.core.formats.trf.games import Rounds
from touchmove.core.formats.trf.lines import OWN_NOTE, Records
from touchmove.core.formats.trf.own_notes import with_own_notes
from touchmove.core.formats.trf.players import Row, read_rows
from touchmove.core.formats.trf.totals import reconciled
from touchmove.core.model import MOST_ROUNDS, Colour, Format, Key, Player, Round, Tournament
from touchmove.core.numbering import numbered, numbers
from touchmove.core.pairing.berger import MOST_IN_ROUND_ROBIN, schedule
from touchmove.core.pairing.consequences import with_consequences
from touchmove.core.pairing.replay import differences
from touchmove.core.pairing.swiss import baku, on_boards, pairing_scores
from touchmove.core.results import Outcome
from touchmove.core.text import counted, listed, tidy


class Imported(NamedTuple):
    tournament: Tournament
    notes: list[str]
    stated_ranks: dict[Key, int]  # empty unless the report states its tie-breaks


def read_trf(text: str, round_count: int | None = None) -> Imported:
    """`round_count` is for a Swiss whose report does not state one."""
    records = Records(text)
    notes: list[str] = []
    header.refuse_teams(records)
    rows = read_rows(records, notes)
    rounds = Rounds(rows, notes)
    format = header.stated_format(records, notes) or _evident_format(rounds, notes)
    scoring = header.stated_scoring(records)
    tournament = Tournament(
        header.read_event(records, notes)._replace(format=format),
        players=_players(records, rows, rounds, format),
        rounds=tuple(_round(rounds, index, format) for index in range(rounds.paired)),
        accelerations=conditions.accelerations(records, rows),
        forbidden=conditions.forbidden(records, rows),
    )
    tournament = tournament._replace(scoring=scoring or tournament.scoring)
    tournament = tournament._replace(adjustments=conditions.adjustments(records, rows, tournament.scoring))
    tournament = reconciled(tournament, list(rows.values()), rounds.uncoded, scoring is not None, notes)
    tournament = _with_tiebreaks(with_own_notes(tournament, records, rows), records, notes)
    if any("rank" in line.rest.lower() for line in records["XXC"]):
        tournament = numbered(tournament, [row.key for row in sorted(rows.values())])
        notes.append("XXC rank: the pairing numbers follow the order of the lines.")
    if format.is_swiss:
        tournament = _with_round_count(tournament, round_count, notes)
        tournament = _as_swiss(tournament, guess_withdrawals=not records[OWN_NOTE], notes=notes)
    else:
        tournament = tournament.with_event(tournament.event._replace(round_count=None, baku=False))
        tournament = _as_round_robin(tournament, notes) if format.all_play_all else tournament
    insist_consistent(tournament)
    if tournament.rounds and (missing := len(tournament.round(tournament.current).open_games)):
        notes.append(f"Round {tournament.current} is in progress, with {counted(missing, 'result')} missing.")
    if booked := [
        f"{player.name} in round {round}"
        for player in tournament.players.values()
        for round, bye in player.byes
        if round > tournament.current and bye != Outcome.ZERO_BYE
    ]:
        notes.append(f"Byes booked ahead, whose points count once their round is paired: {listed(booked)}.")
    stated = {row.key: row.rank for row in rows.values() if row.rank} if records["202"] + records["212"] else {}
    return Imported(with_consequences(tournament), notes, stated)


def _evident_format(rounds: Rounds, notes: list[str]) -> Format:
    meetings = Counter(frozenset(game.players) for games in rounds.games for game in games)
    players = len(rounds.rows)
    if players > 2 and len(meetings) == players * (players - 1) // 2 and len(times := set(meetings.values())) == 1:
        notes.append("The report names no system. Everybody meets everybody, so it is read as a round robin.")
        return Format.ROUND_ROBIN if times == {1} else Format.DOUBLE_ROUND_ROBIN
    notes.append("The report names no system, and is read as a Swiss.")
    return Format.SWISS


def _players(records: Records, rows: dict[int, Row], rounds: Rounds, format: Format) -> dict[Key, Player]:
    """An absence in a past round needs no entry; other byes, which only a Swiss has, are kept with the player."""
    paired = rounds.paired
    stated = [(key, index + 1, bye) for index, byes in enumerate(rounds.byes) for key, bye in byes.items()]
    playing = [{key for game in games for key in game.players} for games in rounds.games[:paired]]
    byes: dict[Key, dict[int, Outcome]] = {}
    for key, round, bye in conditions.booked_byes(records, rows, paired) + stated if format.is_swiss else ():
        if bye == Outcome.PAIRING_BYE or (round <= paired and (bye == Outcome.ZERO_BYE or key in playing[round - 1])):
            byes.get(key, {}).pop(round, None)
        else:
            byes.setdefault(key, {})[round] = bye
    players = {row.key: row.player for row in rows.values()}
    players |= {key: players[key]._replace(byes=tuple(sorted(own.items()))) for key, own in byes.items()}
    return players | {rows[number].key: rows[number].player._replace(withdrawn_from=1) for number in rounds.nobody}


def _round(rounds: Rounds, index: int, format: Format) -> Round:
    games = rounds.games[index]
    if not format.all_play_all:
        return Round(tuple(games), tuple(k for k, bye in rounds.byes[index].items() if bye == Outcome.PAIRING_BYE))
    playing = {key for game in games for key in game.players}
    idle = [row.key for row in rounds.rows.values() if row.key not in playing and any(b.opponent for b in row.blocks)]
    if rounds.paired == 1:  # the one who rests has no game at all yet
        idle = [row.key for row in rounds.rows.values() if row.key not in playing][:1]
    return Round(tuple(game._replace(board=n) for n, game in enumerate(games, 1)), tuple(idle))


def _with_tiebreaks(tournament: Tournament, records: Records, notes: list[str]) -> Tournament:
    if not records["202"] + records["212"]:
        return tournament
    from touchmove.core.tiebreaks.order import usable_code  # pairing a report needs no tie-break

    codes = []
    if records["212"] and not records.text("212").upper().startswith("PTS"):
        notes.append("The report's order does not start with the points; here they always come first.")
    for word in (records.text("212") or records.text("202")).split(","):
        try:
            if word.strip() and word.strip().upper() != "PTS":
                codes.append(usable_code(tournament.event, word))
        except Refused as reason:
            notes.append(f"The tie-break {tidy(word)} is left out: {reason}")
    return tournament.with_event(tournament.event._replace(tiebreaks=tuple(codes)))


def _with_round_count(tournament: Tournament, given: int | None, notes: list[str]) -> Tournament:
    event, paired = tournament.event, len(tournament.rounds)
    if given is not None and not max(1, paired) <= given <= MOST_ROUNDS:
        raise Refused(f"the number of rounds must be from {max(1, paired)} to {MOST_ROUNDS}")
    count = given or event.round_count
    if paired > (count or 0):
        count = max(paired, len(event.round_dates))
        source = "their dates" if count > paired else "the games"
        notes.append(f"The number of rounds is taken from {source}: {count}. `import --rounds` states another.")
    return tournament.with_event(event._replace(round_count=count))


def _as_swiss(tournament: Tournament, guess_withdrawals: bool, notes: list[str]) -> Tournament:
    event, paired = tournament.event, len(tournament.rounds)
    if paired and tournament.rounds[0].games and not event.first_colour:
        first = tournament.rounds[0]
        order = sorted(first.players, key=numbers(tournament).__getitem__)
        place, game = next((place, game) for place, key in enumerate(order) if (game := first.game_of(key)))
        event = event._replace(first_colour=list(Colour)[(place + (game.black == order[place])) % 2])
    tournament = tournament.with_event(event)
    if event.baku and paired and tournament.rounds[0].games and not tournament.accelerations:
        order = sorted(tournament.rounds[0].players, key=numbers(tournament).__getitem__)
        tournament = tournament._replace(accelerations=baku(tournament, order))
    scores = pairing_scores(tournament, paired)
    rounds = (
        round._replace(games=on_boards(tournament, round.games, {key: scores[key][index] for key in scores}))
        for index, round in enumerate(tournament.rounds)
    )
    return _with_withdrawals(tournament._replace(rounds=tuple(rounds)), guess_withdrawals)


def _with_withdrawals(tournament: Tournament, guess: bool) -> Tournament:
    """The report has no code for a withdrawal: it shows as absence from some round to the last."""
    paired, last = len(tournament.rounds), tournament.event.round_count or 0
    present = [set(round.players) for round in tournament.rounds]
    changed = {}
    for key, player in tournament.players.items():
        first = last + 1
        while guess and first > 1 and _absent(player, key, first - 1, present):
            first -= 1
        first = player.withdrawn_from or (first if first < last else 0)
        if first:
            kept = tuple((n, bye) for n, bye in player.byes if n < first or (n <= paired or bye != Outcome.ZERO_BYE))
            changed[key] = player._replace(withdrawn_from=first, byes=kept)
    return tournament.with_players(changed)


def _absent(player: Player, key: Key, round: int, present: list[set[Key]]) -> bool:
    if round > len(present):
        return player.bye_in(round) == Outcome.ZERO_BYE
    return key not in present[round - 1] and not player.bye_in(round)


def _as_round_robin(tournament: Tournament, notes: list[str]) -> Tournament:
    """If the games so far follow the Berger tables, their boards and the rest of the schedule follow too."""
    rounds = list(tournament.rounds)
    while len(rounds) > 1 and not any(game.result for game in rounds[-1].games + rounds[-2].games):
        rounds.pop()
    field = [
        key
        for key in numbers(tournament)
        if not tournament.players[key].gone_by(1) or (rounds and key in rounds[0].players)
    ]
    table = schedule(field, tournament.format.cycles) if rounds and len(field) <= MOST_IN_ROUND_ROBIN else ()
    if len(table) < len(tournament.rounds) or any(
        differences(r._replace(byes=()), t) for r, t in zip(tournament.rounds, table)
    ):
        if len(tournament.rounds) != len(table):
            notes.append("The games do not follow the Berger tables, so no further round can be laid out.")
        return tournament
    laid_out = list(table)
    for index, round in enumerate(rounds):
        stated = {frozenset(game.players): game for game in round.games}
        games = (stated.get(frozenset(game.players), game)._replace(board=game.board) for game in table[index].games)
        laid_out[index] = table[index]._replace(games=tuple(games), opened=True)
    return tournament._replace(rounds=tuple(laid_out))
