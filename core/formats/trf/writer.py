"""Writing FIDE's report, and saying what rating still needs."""

from collections.abc import Iterable, Iterator

from touchmove.core.errors import Refused
from touchmove.core.formats.trf.header import RATING_METHODS
from touchmove.core.formats.trf.lines import FIRST_ROUND_COLUMN
from touchmove.core.formats.trf.own_notes import own_notes
from touchmove.core.history import history
from touchmove.core.length import round_count, unfinished_games
from touchmove.core.model import Colour, Format, Game, Key, Round, Scoring, Tournament
from touchmove.core.numbering import numbers, ratings
from touchmove.core.pairing.swiss import accelerated_numbers, forbidden_groups
from touchmove.core.points import Points, decimal
from touchmove.core.results import Outcome
from touchmove.core.standings import latest_round, standings
from touchmove.core.text import counted, listed
from touchmove.core.tiebreaks.order import order_of

_KINDS = {
    Format.SWISS: ("Individual: Swiss-System", "FIDE_DUTCH"),
    Format.ROUND_ROBIN: ("Individual: Round-Robin", "FIDE_ROUNDROBIN"),
    Format.DOUBLE_ROUND_ROBIN: ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
    Format.KNOCKOUT: ("Individual: Knockout", "CUSTOM_KNOCKOUT"),
}
_OTHER_KIND = "Individual", "CUSTOM"
_UNRATED_CODES = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


def missing_for_rating(tournament: Tournament) -> list[str]:
    event = tournament.event
    details = {
        "name": event.name,
        "city": event.city,
        "federation": event.federation,
        "start date": event.start,
        "end date": event.end,
        "chief arbiter": event.arbiter,
        "time control": event.time_control,
        "round dates": len(_round_dates(tournament)) >= len(_as_rounds(tournament)),
    }
    missing = []
    if blank := [name for name, value in details.items() if not value]:
        missing.append(f"The event has no {listed(blank, between=', ')}.")
    playing = {key for round in tournament.rounds for key in round.players} or tournament.players.keys()
    players = [tournament.players[key] for key in numbers(tournament) if key in playing]
    if nameless := [player.name for player in players if not player.fide_id]:
        missing.append(f"No FIDE ID for {counted(len(nameless), 'player')}: {listed(nameless)}.")
    if unfinished := unfinished_games(tournament, tournament.current):
        missing.append(f"{counted(unfinished, 'game')} without a final result, so this is an interim report.")
    if unpaired := round_count(tournament) - tournament.current:
        missing.append(f"{counted(unpaired, 'round')} still to be paired.")
    if long := [player.name for player in players if len(player.name) > 33]:
        missing.append(f"Cut to the report's 33 columns: {listed(long)}.")
    return missing


def write_trf(tournament: Tournament, edition: int = 2026) -> str:
    """TRF26, or TRF16 with the JaVaFo and bbpPairings lines that carry what it lacks."""
    flat = tournament._replace(rounds=_as_rounds(tournament))
    lines = [*_header(tournament, edition), *_players(tournament, flat)]
    if tournament.format.is_swiss:
        lines += _conditions(tournament) if edition >= 2026 else _javafo_conditions(tournament)
    for key, round, points in tournament.adjustments:
        lines.append(f"299{'':10}{_points(points)}  {round:03} {numbers(tournament)[key]:4}")
    return "".join(f"{line.rstrip()}\r\n" for line in [*lines, *own_notes(tournament)])


def _as_rounds(tournament: Tournament) -> tuple[Round, ...]:
    """The rounds to report, with results corrected for rating. A knockout's stage takes one for each regular game."""
    rounds = []
    for round in tournament.rounds[: latest_round(tournament)]:
        legs: list[list[Game]] = [
            [] for _ in range(tournament.event.match_games if tournament.format.is_knockout else 1)
        ]
        seen: set[Key] = set()
        for game in round.games:
            if not game.playoff:
                legs[game.white in seen].append(game._replace(result=game.for_rating or game.result))
                seen.update(game.players)
        rounds += [Round(tuple(games), round.byes if tournament.format.is_swiss else ()) for games in legs]
    return tuple(rounds)


def _points(points: Points) -> str:
    text = decimal(points) if points % 10 or points >= 10_000 else f"{points / 100:.1f}"
    if len(text) > 4:
        raise Refused(f"{text} points do not fit the four columns that the report gives them")
    return f"{text:>4}"


def _round_dates(tournament: Tournament) -> list[str]:
    event = tournament.event
    one_day = [event.start] * len(_as_rounds(tournament)) if event.start and event.start == event.end else []
    return [f"{day:%y/%m/%d}" for day in event.round_dates or one_day]


def _header(tournament: Tournament, edition: int) -> Iterator[str]:
    event, (words, code) = tournament.event, _KINDS.get(tournament.format, _OTHER_KIND)
    records = [
        ("022", event.city),
        ("032", event.federation),
        ("042", event.start and f"{event.start:%Y/%m/%d}"),
        ("052", event.end and f"{event.end:%Y/%m/%d}"),
        ("062", len(tournament.players)),
        ("072", str(sum(map(bool, _listed_ratings(tournament).values())))),
        ("092", words),
        ("102", event.arbiter),
        *(("112", deputy) for deputy in event.deputies),
        ("122", event.time_control),
    ]
    yield f"012 {event.name}"
    yield from (f"{record} {value}" for record, value in records if value)
    if dates := _round_dates(tournament):
        yield "132".ljust(FIRST_ROUND_COLUMN - 1) + "  ".join(dates)
    rounds = round_count(tournament) * (event.match_games if event.format.is_knockout else 1)
    colour = event.first_colour if event.format.is_swiss else None
    worth = tournament.scoring.worth()
    scoring = {"W": Outcome.WIN, "D": Outcome.DRAW, "L": Outcome.LOSS, "P": Outcome.PAIRING_BYE}
    if edition < 2026:
        yield f"XXR {rounds}"
        yield from [f"XXC {colour}1"] * bool(colour)
        scoring = {"U" if symbol == "P" else symbol: outcome for symbol, outcome in scoring.items()}
        scoring |= {"Z": Outcome.ZERO_BYE, "F": Outcome.FORFEIT_LOSS}
        if tournament.scoring != Scoring():
            yield from (f"BB{symbol} {_points(worth[outcome])}" for symbol, outcome in scoring.items())
    else:
        yield f"142 {rounds}"
        yield from [f"152 {'W' if colour == Colour.WHITE else 'B'}"] * bool(colour)
        scoring |= {"A": Outcome.ZERO_BYE} if tournament.scoring.absence else {}
        if tournament.scoring != Scoring():
            yield "162  " + "    ".join(f"{symbol}{_points(worth[outcome])}" for symbol, outcome in scoring.items())
        yield "182 touchmove"
        yield f"192 {code}{'_BAKU' * event.baku}"
    # TRF16 has no record for these two, and its readers skip codes that they do not know.
    if _national(tournament):
        method = next(name for name, order in RATING_METHODS.items() if order == event.rating_order)
        yield f"172 {_national_code(tournament)} {method}"
    if not event.format.is_knockout:
        yield f"212 {','.join(['PTS', *order_of(event)])}"


def _national(tournament: Tournament) -> bool:
    """A FIDE-rated event keeps the club ratings apart. Any other reports the rating that it goes by."""
    return tournament.event.fide_rated and any(player.rating for player in tournament.players.values())


def _national_code(tournament: Tournament) -> str:
    code = tournament.event.federation.upper()
    return code if len(code) == 3 and code.isascii() and code.isalpha() and code[:2] not in ("XX", "BB") else "NAT"


def _listed_ratings(tournament: Tournament) -> dict[Key, int | None]:
    if tournament.event.fide_rated:
        return {key: player.fide_rating for key, player in tournament.players.items()}
    return ratings(tournament)


def _players(tournament: Tournament, flat: Tournament) -> Iterator[str]:
    number, rating, ranks = numbers(tournament), _listed_ratings(tournament), standings(tournament).ranks
    outings = history(flat, len(flat.rounds))
    unrated = {(i, key) for i, round in enumerate(flat.rounds) for g in round.games if g.unrated for key in g.players}
    for key in number:
        player, blocks = tournament.players[key], []
        for index, (outcome, _, opponent, colour) in enumerate(outings[key]):
            code = _UNRATED_CODES.get(outcome, outcome) if (index, key) in unrated else outcome
            blocks.append(f"{number[opponent]:4} {colour} {code}" if opponent else f"0000 - {code}")
        born = (player.born.replace("-", "/") + "/00/00")[:10] if player.born else ""
        yield (
            f"001 {number[key]:4} {player.sex:1}{player.title:>3} {player.name:33.33} {rating[key] or '':4} "
            f"{player.federation:3.3} {player.fide_id or '':11} {born:10} "
            f"{_points(sum(outing.points for outing in outings[key]))} {ranks.get(key, ''):4}  {'  '.join(blocks)}"
        )
    for key in number if _national(tournament) else ():
        if (player := tournament.players[key]).rating:
            start = f"{_national_code(tournament)} {number[key]:4}"
            yield f"{start:48}{player.rating:4}{'':5}{player.national_id:>11.11}"


def _booked(tournament: Tournament, round: int) -> dict[Outcome, list[int]]:
    booked: dict[Outcome, list[int]] = {}
    for key, number in numbers(tournament).items():
        player = tournament.players[key]
        away = player.gone_by(round) or (tournament.event.check_in and not player.checked_in)
        if bye := player.bye_in(round) or (Outcome.ZERO_BYE if away else None):
            booked.setdefault(bye, []).append(number)
    return booked


def _ranks(starting_ranks: Iterable[int]) -> str:
    return " ".join(f"{number:4}" for number in starting_ranks)


def _booked_records(tournament: Tournament) -> Iterator[str]:
    for round in range(tournament.current + 1, round_count(tournament) + 1):
        yield from (f"240 {bye} {round:03} {_ranks(players)}" for bye, players in _booked(tournament, round).items())


def _forbidden_record(first_round: int, last_round: int, players: str) -> str:
    return f"260 {first_round:03} {last_round:03} {players}"


def _conditions(tournament: Tournament) -> Iterator[str]:
    number, last_round = numbers(tournament), round_count(tournament)
    yield from _booked_records(tournament)
    for acceleration in tournament.accelerations:
        run = accelerated_numbers(acceleration, number)
        rounds = f"{acceleration.first_round:3} {acceleration.last_round:3}"
        yield f"250{'':6}{_points(acceleration.points)} {rounds} {_ranks([run.start, run.stop - 1])}"
    for first, last, keys in forbidden_groups(tournament):
        if len(keys) > 1 and first <= last_round:
            yield _forbidden_record(first, min(last, last_round), _ranks(number[key] for key in keys))


def _javafo_conditions(tournament: Tournament) -> Iterator[str]:
    number, rounds = numbers(tournament), range(1, round_count(tournament) + 1)
    if tournament.current + 1 in rounds and (booked := _booked(tournament, tournament.current + 1)):
        yield f"XXZ {_ranks(sorted(player for players in booked.values() for player in players))}"
    yield from _booked_records(tournament)  # XXZ cannot say what a bye is worth, nor book a later one
    runs = [(entry, accelerated_numbers(entry, number)) for entry in tournament.accelerations]
    for player in number.values():
        own = [entry for entry, run in runs if player in run]
        if own:
            points = (sum(a.points for a in own if a.first_round <= round <= a.last_round) for round in rounds)
            yield f"XXA {player:4} {' '.join(map(_points, points))}"
    for first, last, keys in forbidden_groups(tournament):
        if len(keys) > 1 and first in rounds:
            players = _ranks(number[key] for key in keys)
            throughout = first == 1 and last >= rounds[-1]
            yield f"XXP {players}" if throughout else _forbidden_record(first, min(last, rounds[-1]), players)
