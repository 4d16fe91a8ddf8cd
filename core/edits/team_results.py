"""The result of a whole team match: its score before its boards are known, or a forfeit."""

import re

from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.results import game_as_seen, later_effects
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import hundredths, score_text, spoken
from touchmove.core.model.records import Game, Score, Tournament
from touchmove.core.model.results import Result, is_forfeit, read_result
from touchmove.core.scoring.team_matches import (
    board_colours,
    can_reach_its_score,
    forfeited,
    has_results,
    with_matches_summed_up,
    without_result,
)


def read_score(tournament: Tournament, match: Game, text: str) -> Score:
    """`2.5-1.5`, `2½:1½`, or the White team's points alone."""
    parts = re.split(r"\s*[-–:]\s*|\s+", text.strip())
    if not 1 <= len(parts) <= 2 or not all(parts):
        raise Refused(tr("'{text}' is not the score of a match, such as 2.5-1.5", text=text.strip()[:20]))
    points, scoring = list(map(hundredths, parts)), tournament.game_scoring
    if len(points) == 1 and 2 * scoring.draw != scoring.win + scoring.loss:
        raise Refused(tr("give the points of both teams, such as 7-4"))
    first, second = points[0], points[1] if points[1:] else _fewest_in_all(tournament, match) - points[0]
    return first, second


def _fewest_in_all(tournament: Tournament, match: Game) -> int:
    """The points of both teams together, if every board is played."""
    scoring = tournament.game_scoring
    return len(match.boards) * min(2 * scoring.draw, scoring.win + scoring.loss)


def record_typed(tournament: Tournament, round: int, number: int, text: str) -> Change:
    """A score, a forfeit such as 1F-0F, or `clear`."""
    if text.strip().lower() == "clear":
        return clear(tournament, round, number)
    if re.search(r"\d[fF]|^[-+/]+$", text.strip()) and is_forfeit(result := read_result(text)):
        return forfeit(tournament, round, number, result)
    return state_score(tournament, round, number, read_score(tournament, tournament.game(round, number), text))


def state_score(tournament: Tournament, round: int, number: int, score: Score, seen: Game | None = None) -> Change:
    old = game_as_seen(tournament, round, number, seen)
    if old.result and old.score == score:
        return Change(
            tournament,
            bilingual(lambda: tr("Match {match} agrees: {game}", match=number, game=game_line(tournament, old))),
        )
    new = old._replace(stated=score)
    if min(score) < 0 or not can_reach_its_score(new, board_colours(tournament.event), tournament.game_scoring):
        raise Refused(tr("the boards of match {match} cannot add up to {score}", match=number, score=score_text(score)))
    change = _changed(tournament, round, new, is_correction=bool(old.stated))
    if sum(score) < (usual := _fewest_in_all(tournament, old)):
        question = tr(
            "{score} is short of the {points} points of a full match. Enter it?",
            score=score_text(score),
            points=spoken(usual),
        )
        return change._replace(question="\n".join(filter(None, [change.question, question])))
    return change


def forfeit(tournament: Tournament, round: int, number: int, result: Result, seen: Game | None = None) -> Change:
    old = game_as_seen(tournament, round, number, seen)
    new = forfeited(without_result(old), result, board_colours(tournament.event))
    return _changed(tournament, round, new, is_correction=has_results(tournament, old) and new.boards != old.boards)


def clear(tournament: Tournament, round: int, number: int, seen: Game | None = None) -> Change:
    """The score that was entered for the match or, if there is none, the results of its boards."""
    old = game_as_seen(tournament, round, number, seen)
    new = old._replace(stated=None) if old.stated else without_result(old)
    return _changed(tournament, round, new, is_correction=has_results(tournament, old))


def _changed(tournament: Tournament, round: int, match: Game, is_correction: bool) -> Change:
    after = with_matches_summed_up(tournament.with_game(round, match))
    old, new = tournament.game(round, match.board), after.game(round, match.board)

    def line(game: Game) -> str:
        text = game_line(after, game)
        return tr("{game}, by forfeit", game=text) if is_forfeit(game.result) else text

    def summary() -> str:
        if round == tournament.current:
            return tr("Match {match}: {game}", match=match.board, game=line(new))
        return tr("Round {round}, match {match}: {game}", round=round, match=match.board, game=line(new))

    if not is_correction:
        return Change(after, bilingual(summary))
    question = [
        tr("Match {match} has {game}.", match=match.board, game=line(old)),
        tr("Change it to {result}?", result=line(new)) if new.score else tr("Clear it?"),
        *later_effects(tournament, after, round),
    ]
    corrected = bilingual(lambda: tr("{change} (was {old})", change=summary(), old=line(old)))
    return Change(after, corrected, "\n".join(question), logged=True)
