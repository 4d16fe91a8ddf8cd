"""An event around one applicant, whose rounds are given as [rating, title, federation, result]."""

from touchmove.core.model.event import Event, Exemption
from touchmove.core.model.records import Game, Player, Round, Tournament
from touchmove.core.model.results import Outcome, Result
from touchmove.core.standings.norm_records import candidates

_RESULTS = {"1": Result.WHITE_WINS, "=": Result.DRAW, "0": Result.BLACK_WINS, "+": Result.WHITE_BY_FORFEIT, "?": None}


def applicant(rounds, system="swiss", federation="POR", sex="m", exempt=False, round_count=None):
    players, played, byes = {}, [], []
    for number, (rating, title, country, result) in enumerate(rounds, 1):
        if result in "UH":
            played.append(Round(byes=("me",) if result == "U" else ()))
            byes += [(number, Outcome.HALF_BYE)] if result == "H" else []
            continue
        key = f"p{(number - 1) % (len(rounds) // 2) if system == 'double-round-robin' else number}"
        players[key] = Player(key, title=title, fide_rating=rating or None, federation=country)
        played.append(Round((Game(1, "me", key, _RESULTS[result]),)))
    players["me"] = Player("Applicant", fide_rating=2300, federation=federation, sex=sex, byes=tuple(byes))
    count = (round_count or len(rounds)) if system == "swiss" else None
    event = Event("Norms", system, count, norm_exemption=Exemption.ZONAL if exempt else None)
    return Tournament(event, players=players, rounds=tuple(played))


def verdict_of(tournament, title):
    return next(each.verdict for each in candidates(tournament) if (each.key, each.verdict.norm.title) == ("me", title))


def fails(verdict):
    return [rule for rule, condition in verdict.conditions.items() if not condition.is_met]
