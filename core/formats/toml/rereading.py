"""Reading a file again after somebody has changed a little of it, in a twentieth of the time.

Only the tables and games that differ are parsed. The outcome counts only if it would be written as the very same bytes.
"""

from contextlib import suppress
from typing import Any

from touchmove.core.formats.toml import schema
from touchmove.core.formats.toml.reader import Document, read_parts, read_toml
from touchmove.core.formats.toml.writer import game_line, sections_with_texts, write_toml
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, Round, Tournament
from touchmove.core.scoring.team_matches import with_matches_summed_up
from touchmove.core.systems.consistency import contradictions
from touchmove.core.systems.registry import system_of


def reread_toml(data: bytes, known: Document) -> Document:
    """As `read_toml` gives it, sharing with the known document whatever has not changed."""
    with suppress(Refused, ValueError, LookupError):
        patched = _patched(data.decode(), known.tournament)
        if write_toml(Document(patched)) == data and not contradictions(patched):
            return Document(system_of(patched).with_consequences())
    return read_toml(data)


def _patched(text: str, old: Tournament) -> Tournament:
    known = {own.rstrip("\n"): section for section, own in sections_with_texts(old)}
    head, *tables = text.rstrip("\n").split("\n\n")
    replaced = known.keys() - set(tables)
    rounds = (known[each].record for each in replaced if isinstance(known[each].record, Round))
    games = {game_line(game): game for round in rounds for game in round.games if not game.boards}
    unknown = [table.split("\n") for table in tables if table not in known]
    fresh = read_parts("\n".join([head, *(line for lines in unknown for line in lines if line not in games)]).encode())
    fresh_records = {name: list(reversed(getattr(fresh, name))) for name in ("rounds", *schema.LISTS)}
    records: dict[str, list[Any]] = {name: [] for name in fresh_records}
    players, scorings = dict(fresh.everybody), {"scoring": fresh.scoring, "game_scoring": fresh.game_scoring}
    for table in tables:
        if section := known.get(table):
            if section.anchor[0] in ("players", "teams"):
                players[str(section.anchor[1])] = section.record
            elif section.anchor[0] in scorings:
                scorings[str(section.anchor[0])] = section.record
            else:
                records[str(section.anchor[0])].append(section.record)
        elif table.startswith("[["):
            name = table[2:].partition("]]")[0]
            record = fresh_records[name].pop()
            kept = [games[line] for line in table.split("\n") if line in games]
            records[name].append(_with_games(record, kept) if isinstance(record, Round) else record)
    parts: dict[str, Any] = scorings | {name: tuple(each) for name, each in records.items()}
    new = with_matches_summed_up(Tournament(fresh.event, **parts).with_players(dict(sorted(players.items()))))
    return Tournament._make(was if was == now else now for was, now in zip(old, new))


def _with_games(round: Round, kept: list[Game]) -> Round:
    return round._replace(games=tuple(sorted([*round.games, *kept], key=lambda game: game.board)))
