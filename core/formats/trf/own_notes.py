"""Comment lines for what changes ranks but has no record in the standard. Other programs skip them."""

from collections.abc import Iterator

from touchmove.core.errors import Refused
from touchmove.core.formats.trf.lines import OWN_NOTE, Records
from touchmove.core.formats.trf.players import Row, key_of
from touchmove.core.model import Game, Playoff, Round, Tournament
from touchmove.core.numbering import numbers
from touchmove.core.results import read_result
from touchmove.core.text import whole_number

# The least and most that each number may be. A range of 1 to 1 is a switch.
_EVENT = {"unrated_rating": (1, 4000), "tiebreak_edition": (2024, 2026), "fide_rated": (1, 1)}
_KNOCKOUT = {"match_games": (1, 2), "third_place": (1, 1)}
_PLAYER = {"withdrawn_from": (1, 999), "expelled": (1, 1), "playoff_place": (1, 9999), "lot": (1, 99999)}


def own_notes(tournament: Tournament) -> Iterator[str]:
    event, number = tournament.event, numbers(tournament)
    knockout = event.format.is_knockout
    yield f"{OWN_NOTE} report"
    for name in _EVENT | (_KNOCKOUT if knockout else {}):
        if value := getattr(event, name):
            yield f"{OWN_NOTE} event {name} {int(value)}"
    if knockout:
        yield f"{OWN_NOTE} playoff {event.playoff}"
    for key in number:
        for name in _PLAYER:
            if value := getattr(tournament.players[key], name):
                yield f"{OWN_NOTE} player {number[key]} {name} {int(value)}"
    for stage, round in enumerate(tournament.rounds, 1):
        for game in round.games:
            if game.playoff:
                players = f"{number[game.white]} {number[game.black]}"
                yield f"{OWN_NOTE} game {stage} {game.playoff} {players} {game.result or ''}"


def with_own_notes(tournament: Tournament, records: Records, rows: dict[int, Row]) -> Tournament:
    """Also folds a knockout's rounds back into stages."""
    playoffs: list[tuple[int, Game]] = []
    players = dict(tournament.players)
    event = tournament.event
    for line in records[OWN_NOTE]:
        with line.blamed():
            match line.text.removeprefix(OWN_NOTE).split():
                case ["report"]:
                    pass
                case ["event", name, value] if name in _EVENT | _KNOCKOUT:
                    event = event._replace(**_setting(name, value))  # type: ignore[arg-type]
                case ["playoff", "rapid" | "armageddon" as kind]:
                    event = event._replace(playoff=Playoff(kind))
                case ["player", number, name, value] if name in _PLAYER:
                    key = key_of(rows, whole_number(number, "a starting rank"))
                    players[key] = players[key]._replace(**_setting(name, value))  # type: ignore[arg-type]
                case ["game", stage, "rapid" | "armageddon" as kind, white, black, *result]:
                    one, other = (key_of(rows, whole_number(n, "a starting rank")) for n in (white, black))
                    game = Game(0, one, other, read_result(result[0]) if result else None, playoff=Playoff(kind))
                    playoffs.append((whole_number(stage, "the stage"), game))
                case _:
                    raise Refused("this note is not one that touchmove writes")
    tournament = tournament._replace(event=event, players=players)
    return _in_stages(tournament, playoffs) if event.format.is_knockout else tournament


def _setting(name: str, text: str) -> dict[str, int]:
    least, most = (_EVENT | _KNOCKOUT | _PLAYER)[name]
    value = whole_number(text, name, least, most)
    return {name: True if most == 1 else value}


def _in_stages(tournament: Tournament, playoffs: list[tuple[int, Game]]) -> Tournament:
    length = tournament.event.match_games
    stages = []
    for stage, first in enumerate(range(0, len(tournament.rounds), length), 1):
        games = [game for round in tournament.rounds[first : first + length] for game in round.games]
        games += [game for number, game in playoffs if number == stage]
        playing = {key for game in games for key in game.players}
        passing = [key for key, player in tournament.players.items() if key not in playing and not player.gone_by(1)]
        renumbered = (game._replace(board=board) for board, game in enumerate(games, 1))
        stages.append(Round(tuple(renumbered), tuple(passing) if stage == 1 else ()))
    return tournament._replace(rounds=tuple(stages))
