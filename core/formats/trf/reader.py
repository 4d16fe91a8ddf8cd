"""A FIDE report as a tournament, with a list of all that had to be interpreted."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from touchmove.core.formats.trf import conditions, header, systems
from touchmove.core.formats.trf.games import Rounds
from touchmove.core.formats.trf.lines import OWN_NOTE, Records
from touchmove.core.formats.trf.own_notes import OwnNotes
from touchmove.core.formats.trf.players import Row, read_rows
from touchmove.core.formats.trf.round_robin import as_round_robin
from touchmove.core.formats.trf.totals import reconciled
from touchmove.core.language.lists import counted, listed
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import decimal
from touchmove.core.model.records import MOST_ROUNDS, Colour, Format, Player, PlayerKey, Round, Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import tidy
from touchmove.core.pairing.consequences import with_consequences
from touchmove.core.pairing.swiss import accelerations_in_force, baku, on_boards, pairing_scores
from touchmove.core.players.numbering import numbered, numbers
from touchmove.core.systems.consistency import insist_consistent


class Imported(NamedTuple):
    tournament: Tournament
    notes: list[str]
    stated_ranks: dict[PlayerKey, int]  # empty unless the report states its tie-breaks
    starting_ranks: dict[PlayerKey, int]  # the report's own numbers; under XXC rank they are not the pairing numbers
    caution: str = ""  # the note that even a command that only reads must pass on


def read_trf(text: str, round_count: int | None = None) -> Imported:
    """`round_count` is for a Swiss whose report does not state one."""
    records = Records(text)
    notes: list[str] = []
    systems.refuse_teams(records)
    rows = read_rows(records, notes)
    own, is_foreign = OwnNotes(records, rows), not records[OWN_NOTE]
    rounds = Rounds(rows, notes, may_have_dummy=is_foreign)
    format = systems.stated_format(records, notes) or _evident_format(rounds, notes)
    if format.is_swiss and own.opened:  # a round made by hand may have no game
        rounds.paired = max(rounds.paired, min(own.opened, len(rounds.games)))
    by_lines = any("rank" in line.rest.lower() for line in records["XXC"])
    order = sorted(rows.values(), key=lambda row: row.line.number) if by_lines else list(rows.values())
    scoring = header.stated_scoring(records)
    tournament = Tournament(
        header.read_event(records, format, notes),
        scoring or Scoring(),
        players=_players(records, rows, rounds, format),
        rounds=tuple(_round(rounds, index, format) for index in range(rounds.paired)),
        accelerations=conditions.accelerations(records, rows, order),
        forbidden=conditions.forbidden(records, rows),
        adjustments=conditions.adjustments(records, rows, scoring or Scoring()),
    )
    tournament = reconciled(tournament, list(rows.values()), rounds.uncoded, scoring is not None, notes)
    tournament = _with_tiebreaks(own.applied(tournament), records, notes)
    if by_lines:
        tournament = numbered(tournament, [row.key for row in order])
        notes.append("XXC rank: the pairing numbers follow the order of the lines.")
    if format.is_swiss:
        tournament = _with_round_count(tournament, round_count, notes)
        tournament = _as_swiss(_with_baku(tournament, is_foreign, notes), guess_withdrawals=is_foreign)
    else:
        tournament = tournament.with_event(tournament.event._replace(round_count=None, baku=False))
        tournament = as_round_robin(tournament, own, notes) if format.all_play_all else tournament
    insist_consistent(tournament)
    notes += _remarks(tournament)
    stated = {row.key: row.rank for row in rows.values() if row.rank} if records["202"] + records["212"] else {}
    if unread := records.unread():
        notes.append(f"These lines hold no record that is used, and are left out: {listed(unread, between=', ')}.")
    return Imported(with_consequences(tournament), notes, stated, {row.key: number for number, row in rows.items()})


def _remarks(tournament: Tournament) -> Iterator[str]:
    """On whatever makes the points differ from the sum of the results in the player records."""
    if tournament.rounds and (missing := len(tournament.round(tournament.current).open_games)):
        yield f"Round {tournament.current} is in progress, with {counted(missing, 'result')} missing."
    current = tournament.current
    if booked := [
        f"{player.name} in round {round}"
        for player in tournament.players.values()
        for round, bye in player.byes
        if round > current and bye != Outcome.ZERO_BYE
    ]:
        yield f"Byes booked ahead, whose points count once their round is paired: {listed(booked)}."
    if tournament.adjustments:
        each = (
            f"{decimal(points)} for {tournament.name(key)} in round {n}" for key, n, points in tournament.adjustments
        )
        yield f"Bonus and penalty points, which count from the end of their round: {listed(each)}."
    if corrected := [
        f"{tournament.name(game.white)} in round {number}"
        for number, round in enumerate(tournament.rounds, 1)
        for game in round.games
        if game.for_rating
    ]:
        yield f"Games corrected for rating only, whose first result counts in the standings: {listed(corrected)}."


def _evident_format(rounds: Rounds, notes: list[str]) -> Format:
    meetings = Counter(frozenset(game.players) for games in rounds.games for game in games)
    players = len(rounds.rows)
    if players > 2 and len(meetings) == players * (players - 1) // 2 and len(times := set(meetings.values())) == 1:
        notes.append("The report names no system. Everybody meets everybody, so it is read as a round robin.")
        return Format.ROUND_ROBIN if times == {1} else Format.DOUBLE_ROUND_ROBIN
    notes.append("The report names no system, and is read as a Swiss.")
    return Format.SWISS


def _players(records: Records, rows: dict[int, Row], rounds: Rounds, format: Format) -> dict[PlayerKey, Player]:
    """An absence in a past round needs no entry; other byes, which only a Swiss has, are kept with the player.

    So is the pairing's bye of a round that is not yet paired.
    """
    paired = rounds.paired
    stated = [(key, index + 1, bye) for index, byes in enumerate(rounds.byes) for key, bye in byes.items()]
    playing = [{key for game in games for key in game.players} for games in rounds.games[:paired]]
    byes: dict[PlayerKey, dict[int, Outcome]] = {}
    for key, round, bye in conditions.booked_byes(records, rows, paired) + stated if format.is_swiss else ():
        if round <= paired and (bye in (Outcome.PAIRING_BYE, Outcome.ZERO_BYE) or key in playing[round - 1]):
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


def _with_baku(tournament: Tournament, is_foreign: bool, notes: list[str]) -> Tournament:
    """Baku's points are fixed when round 1 is paired. Records of virtual points override the code."""
    event = tournament.event
    if not event.baku:
        return tournament
    if tournament.rounds:
        order = sorted(tournament.rounds[0].players, key=numbers(tournament).__getitem__)
        implied = is_foreign and order and not tournament.accelerations
        return tournament._replace(accelerations=baku(tournament, order)) if implied else tournament
    if is_foreign and tournament.accelerations not in ((), accelerations_in_force(tournament)):
        notes.append("The report's virtual points are not those of Baku, and are used instead.")
        return tournament.with_event(event._replace(baku=False))
    return tournament._replace(accelerations=())


def _as_swiss(tournament: Tournament, guess_withdrawals: bool) -> Tournament:
    event, paired = tournament.event, len(tournament.rounds)
    if paired and tournament.rounds[0].games and not event.first_colour:
        first = tournament.rounds[0]
        order = sorted(first.players, key=numbers(tournament).__getitem__)
        place, game = next((place, game) for place, key in enumerate(order) if (game := first.game_of(key)))
        event = event._replace(first_colour=list(Colour)[(place + (game.black == order[place])) % 2])
    tournament = tournament.with_event(event)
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


def _absent(player: Player, key: PlayerKey, round: int, present: list[set[PlayerKey]]) -> bool:
    if round > len(present):
        return player.bye_in(round) == Outcome.ZERO_BYE
    return key not in present[round - 1] and not player.bye_in(round)
