"""Short ways to build tournaments. Player n has the key pn, and is the n-th by rating."""

import re
from functools import partial
from pathlib import Path

from touchmove.core.edits import results, rounds
from touchmove.core.edits.change import completed
from touchmove.core.formats.toml.reader import Document, read_toml
from touchmove.core.formats.toml.writer import write_toml
from touchmove.core.model.event import Colour, Event
from touchmove.core.model.records import Game, Player, Round, Tournament
from touchmove.core.model.results import RESULT_OF, Outcome, read_result
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.standings import standings_list
from touchmove.core.standings.ranks import standings
from touchmove.core.systems.registry import FORMATS, system_of

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tournaments"
PAIRED_FORMATS = [code for code, system in FORMATS.items() if not system.is_typed]


def event(size, format="swiss", **settings):
    players = {f"p{n}": Player(f"Player {n:02}", rating=max(2500 - 10 * n, 1600 - n)) for n in range(1, size + 1)}
    return Tournament(Event("Test", format, **{"first_colour": Colour.WHITE} | settings), players=players)


def change(tournament, edit, *arguments, **keywords):
    return completed(tournament, edit(tournament, *arguments, **keywords), "arbiter", "2027-03-05T10:00:00+00:00")


def do(tournament, edit, *arguments, **keywords):
    return change(tournament, edit, *arguments, **keywords).tournament


def pair(tournament):
    return do(tournament, rounds.publish, propose(tournament))


def enter(tournament, *typed, round=None):
    """Results for the open boards, from the top."""
    round = round or tournament.current
    for text in typed:
        board = tournament.round(round).open_games[0].board
        tournament = do(tournament, results.record, round, board, read_result(text))
    return tournament


def favourite_wins(tournament, game):
    return "1-0" if numbers(tournament)[game.white] < numbers(tournament)[game.black] else "0-1"


def by_chance(random):
    return lambda tournament, game: random.choice(["1-0", "1/2", "0-1"])


def finish_round(tournament, result=favourite_wins):
    while games := tournament.round(tournament.current).open_games:
        tournament = enter(tournament, result(tournament, games[0]))
    return tournament


def play(tournament, count, result=favourite_wins):
    for _ in range(count):
        tournament = finish_round(pair(tournament), result)
    return tournament


def boards(tournament, round=None):
    """'1-4 5-2 3', by pairing number; a lone number has the bye."""
    paired, number = tournament.round(round or tournament.current), numbers(tournament)
    games = [f"{number[game.white]}-{number[game.black]}" for game in paired.games]
    return " ".join(games + [str(number[key]) for key in paired.byes])


def from_rows(rows, format="swiss", ratings=None, **settings):
    """A crosstable: for each player, tokens such as 5w1 or 3b=, or a bye's letter (R: rests)."""
    tournament = event(len(rows), format, **settings)
    tokens = [row.split() for row in rows]
    players = {}
    for n, own in enumerate(tokens, 1):
        byes = tuple((r, Outcome(token)) for r, token in enumerate(own, 1) if token in "FHZ")
        rating = ratings[n - 1] if ratings else 2500 - 10 * n
        players[f"p{n}"] = Player(f"Player {n:02}", n, rating=rating, byes=byes)
    played = []
    for column in zip(*tokens):
        games = []
        for n, token in enumerate(column, 1):
            if found := re.fullmatch(r"(\d+)w(.)", token):
                outcomes = Outcome(found[2]), Outcome(column[int(found[1]) - 1][-1])
                games.append(Game(len(games) + 1, f"p{n}", f"p{found[1]}", RESULT_OF[outcomes]))
        played.append(Round(tuple(games), tuple(f"p{n}" for n, token in enumerate(column, 1) if token in "UR")))
    return tournament._replace(players=players, rounds=tuple(played))


def table(tournament, codes=None, round=None):
    """The standings as their JSON has them, by pairing number."""
    rows = standings_list(tournament, standings(tournament, round, codes)).data()
    return sorted(rows, key=lambda row: row["number"])


def values(tournament, code, round=None):
    if code == "PTS":
        return [row["points"] for row in table(tournament, [], round)]
    return [next(iter(row["tiebreaks"].values())) for row in table(tournament, [code], round)]


def ranks(tournament, codes=None, round=None):
    return [row["rank"] for row in table(tournament, codes, round)]


def with_player(tournament, key, **details):
    return tournament.with_players({key: tournament.player(key)._replace(**details)})


def text_of(tournament):
    return write_toml(Document(tournament)).decode()


def saved(tournament, path):
    path.write_text(text_of(tournament), "utf-8")
    return path


def loaded(path):
    return read_toml(path.read_bytes()).tournament


def result_edit(board, text, round=1):
    return partial(results.record, round=round, board=board, result=read_result(text))


def propose(tournament):
    return system_of(tournament).propose()


def round_count(tournament):
    return system_of(tournament).round_count
