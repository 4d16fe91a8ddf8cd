"""From a tournament to the Dutch engine and back: histories in, boards out."""

import re
from collections.abc import Iterable, Mapping
from itertools import count

from touchmove.core.language.text import folded
from touchmove.core.model.event import Colour
from touchmove.core.model.points import Points
from touchmove.core.model.progress import Progress
from touchmove.core.model.records import Acceleration, Game, PlayerKey, Round, Tournament
from touchmove.core.model.results import PLAYED, Outcome
from touchmove.core.pairing.dutch.engine import Engine
from touchmove.core.pairing.dutch.entrant import DOWN, NO_FLOAT, UP, Entrant
from touchmove.core.pairing.dutch.pool import Pool, TwoGamePool
from touchmove.core.pairing.round_limits import announced_rounds
from touchmove.core.pairing.teams.engine import TeamEngine
from touchmove.core.pairing.teams.pool import TeamPool, Terms
from touchmove.core.players.affiliations import affiliated
from touchmove.core.players.attendance import to_pair
from touchmove.core.players.numbering import numbers
from touchmove.core.scoring.matches import History, history, running_scores
from touchmove.core.scoring.team_scores import adjustments_to, round_scoring, secondary_score

_CLOSES_THE_BYE = (Outcome.PAIRING_BYE, Outcome.FORFEIT_WIN, Outcome.FULL_BYE)  # C.04.1 4


def is_this_system(code: str) -> bool:
    """Whether a report's code, if there is one, names FIDE's system of 2026 for players or for teams."""
    return not code or bool(re.fullmatch("FIDE_DUTCH(_202[56])?|FIDE_TEAM(_TYPE[AB])?(_[MG]P)*", code))


def baku(tournament: Tournament, paired: list[PlayerKey]) -> tuple[Acceleration, ...]:
    """The virtual points of C.04.7, for those paired in round 1."""
    last = paired[min(len(paired), 2 * -(-len(paired) // 4)) - 1]  # 1.2
    accelerated = -(-announced_rounds(tournament) // 2)  # 1.4
    in_full = -(-accelerated // 2)
    full = Acceleration(tournament.scoring.win, 1, in_full, last)
    half = Acceleration(tournament.scoring.draw, in_full + 1, accelerated, last)
    return (full, half) if accelerated > in_full else (full,)


def accelerations_in_force(tournament: Tournament) -> tuple[Acceleration, ...]:
    """Before round 1, Baku's are what they would be with today's field."""
    if tournament.event.baku and not tournament.rounds and (field := to_pair(tournament, 1)):
        return baku(tournament, field)
    return tournament.accelerations


def accelerated_numbers(acceleration: Acceleration, number: Mapping[PlayerKey, int]) -> range:
    first = number[acceleration.first_player] if acceleration.first_player else 1
    return range(first, number[acceleration.last_player] + 1)


def with_virtual_points(tournament: Tournament, totals: dict[PlayerKey, list[Points]]) -> dict[PlayerKey, list[Points]]:
    """Turn running scores into the score with which each round is paired (C.04.7 1.5)."""
    number = numbers(tournament)
    by_number = {number[key]: scores for key, scores in totals.items()}
    for acceleration in tournament.accelerations:
        run = accelerated_numbers(acceleration, number)
        rounds = slice(acceleration.first_round - 1, acceleration.last_round)
        for scores in filter(None, map(by_number.get, run)):
            scores[rounds] = [score + acceleration.points for score in scores[rounds]]
    return totals


def pairing_scores(tournament: Tournament, rounds: int) -> dict[PlayerKey, list[Points]]:
    return with_virtual_points(tournament, running_scores(history(tournament, rounds), tournament.adjustments))


def forbidden_groups(tournament: Tournament, round: int | None = None) -> list[tuple[int, int, list[PlayerKey]]]:
    """The first round, last round and players of each group; given a round, those in force in it."""
    groups: list[tuple[int, int, list[PlayerKey]]] = []
    for rule in tournament.forbidden:
        if round is None or rule.first_round <= round <= rule.last_round:
            keys = list(rule.players)
            for trait, wanted in ("club", rule.club), ("federation", rule.federation):
                if wanted:
                    keys += [k for k, p in tournament.players.items() if folded(getattr(p, trait)) == folded(wanted)]
            mates = affiliated(tournament, rule.same).values() if rule.same else ()
            groups += ((rule.first_round, rule.last_round, group) for group in (keys, *mates))
    return groups


def pool_for(tournament: Tournament, round: int, keys: Iterable[PlayerKey]) -> Pool:
    """Some players as they stand before a round."""
    matches = history(tournament, round - 1)
    scores = with_virtual_points(tournament, running_scores(matches, tournament.adjustments))
    scoring, wanted = round_scoring(tournament), set(keys)
    kind = TwoGamePool if tournament.event.games_a_round > 1 else Pool
    has_topscorers = round == announced_rounds(tournament) and kind.colours_may_forbid and not tournament.has_teams
    entrants, number, has_teams = [], 0, tournament.has_teams
    for key, own_number in numbers(tournament).items():
        own = matches[key]
        if key not in wanted:
            number += any(match.opponent or match.outcome == Outcome.PAIRING_BYE for match in own)
            continue
        number = own_number if has_teams else number + 1  # an absent team keeps its number (C.04.6 1.1)
        colours, floats, met, may_have_bye = "", "", [], True
        for index, ((outcome, points, opponent, colour, _), score) in enumerate(zip(own, scores[key])):
            if outcome in PLAYED:
                colours += colour
                met.append(opponent)
                theirs = scores[opponent][index]
                floats += NO_FLOAT if score == theirs else DOWN if score > theirs else UP  # 1.4.2
            else:
                has_scored = outcome == Outcome.PAIRING_BYE or points > scoring.loss
                floats += DOWN if has_scored and not has_teams else NO_FLOAT  # 1.4.3; C.04.6 1.5
                may_have_bye = may_have_bye and outcome not in _CLOSES_THE_BYE
        score = scores[key][-1]
        topscorer = has_topscorers and 2 * score > (round - 1) * scoring.win
        entrants.append(Entrant(key, number, score, colours, floats, met, may_have_bye, topscorer))
    first_colour = "b" if tournament.event.first_colour == Colour.BLACK else "w"
    forbidden = [keys for _, _, keys in forbidden_groups(tournament, round)]
    if has_teams:
        return TeamPool(entrants, forbidden, first_colour, _terms_for_teams(tournament, round, matches))
    return kind(entrants, forbidden, first_colour)


def _terms_for_teams(tournament: Tournament, round: int, matches: History) -> Terms:
    event, other = tournament.event, secondary_score(tournament)
    primary = running_scores(matches, tournament.adjustments)
    secondary = running_scores(history(tournament, round - 1, by=other), adjustments_to(tournament, other))
    scores = {key: (primary[key][-1], secondary[key][-1] if event.secondary_for_colours else 0) for key in primary}
    return Terms(event.colour_rule, announced_rounds(tournament) - round, scores)


def pair_pool(tournament: Tournament, pool: Pool, legal: list[int], progress: Progress | None = None) -> Round:
    engine = TeamEngine(pool, legal) if isinstance(pool, TeamPool) else Engine(pool, legal)
    everybody = len(pool.entrants)
    for _ in engine.brackets():
        if progress:
            progress(everybody - (engine.unpaired & pool.players).bit_count(), everybody)
    games, byes = [], []
    for vertex, (entrant, partner) in enumerate(zip(pool.entrants, engine.mate)):
        if partner == everybody:
            byes.append(entrant.key)
        elif vertex < partner:
            white, black, _ = pool.colours_of(entrant, pool.entrants[partner])
            games.append(Game(0, white.key, black.key))
    return Round(on_boards(tournament, games, {entrant.key: entrant.score for entrant in pool.entrants}), tuple(byes))


def on_boards(tournament: Tournament, games: Iterable[Game], score: Mapping[PlayerKey, Points]) -> tuple[Game, ...]:
    """Number the boards as C.04.2 3.6 recommends, around those that are fixed for a player."""
    number = numbers(tournament)

    def importance(game: Game) -> tuple[int, int, int]:
        white, black = score[game.white], score[game.black]
        higher = min((-white, number[game.white]), (-black, number[game.black]))
        return higher[0], -white - black, higher[1]

    boards: dict[int, Game] = {}
    movable = []
    for game in sorted(games, key=importance):
        fixed = tournament.players[game.white].fixed_board or tournament.players[game.black].fixed_board
        if fixed and fixed not in boards:
            boards[fixed] = game
        else:
            movable.append(game)
    free = (board for board in count(tournament.event.first_board or 1) if board not in boards)
    boards |= dict(zip(free, movable))
    return tuple(Game(board, *boards[board][1:]) for board in sorted(boards))


def draw_colour() -> Colour:
    from random import choice  # slow to import, and needed once in an event

    return choice(list(Colour))
