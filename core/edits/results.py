"""Entering and correcting results (C.04.2 4.3)."""

from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.gate import is_too_late
from touchmove.core.language.lists import counted, place_name
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Game, Playoff, Tournament
from touchmove.core.model.results import SHOWN, Result, is_played, mirrored
from touchmove.core.standings.ranks import movers, standings
from touchmove.core.systems.registry import system_of

_MOST_MOVERS_LISTED = 9


def record(
    tournament: Tournament,
    round: int,
    board: int,
    result: Result | None,
    unrated: bool = False,
    seen: Game | None = None,
) -> Change:
    """`seen` is the game as the arbiter's screen had it; someone else may have changed it since."""
    old = _game(tournament, round, board, seen)
    if seen and not result and old.result not in (None, seen.result):
        raise Refused(f"board {board} has just been entered elsewhere, as {game_line(tournament, old)}")
    if unrated and not is_played(result):
        raise Refused("only a played game can be marked unrated")
    new = old._replace(result=result, unrated=unrated, for_rating=None)
    where = f"Board {board}" if round == tournament.current else f"Round {round}, board {board}"
    summary = f"{where}: {game_line(tournament, new)}" if result else f"{where}: result cleared"
    if result and (old.result, old.unrated) == (result, unrated) and not old.for_rating:
        return Change(tournament, f"{where} agrees: {game_line(tournament, old)}")
    if old.result is None:
        return Change(tournament.with_game(round, new), summary)
    was = f"{where} has {game_line(tournament, old)}."
    paired_since = system_of(tournament).pairs_by_score and round < tournament.current
    if result and result != old.result and is_too_late(tournament, round, old):
        question = f"{was}\nRound {round + 1} has ended, so pairings and standings keep that result (C.04.2 4.3)."
        question += f"\nRecord {SHOWN[result]} for the rating report alone?"
        kept = tournament.with_game(round, old._replace(for_rating=result))
        return Change(kept, f"{summary}, for rating only", question, logged=True)
    corrected = tournament.with_game(round, new)
    question = f"{was}\nChange it to {SHOWN[result]}{' (unrated)' * unrated}?" if result else ""
    if question and round < tournament.current:
        question += _rank_changes(tournament, corrected) + "\nThe rounds paired since stay as they are." * paired_since
    return Change(corrected, f"{summary} (was {SHOWN[old.result]})", question, logged=True)


def _game(tournament: Tournament, round: int, board: int, seen: Game | None) -> Game:
    game = tournament.game(round, board)
    if seen and game.players != seen.players:
        raise Refused(f"board {board} has just been changed elsewhere, and is now {game_line(tournament, game)}")
    return game


def _rank_changes(before: Tournament, after: Tournament) -> str:
    if system_of(before).eliminates:
        return ""
    old, new = standings(before), standings(after)
    moved = list(movers(old, new))
    lines = [f"  {before.name(k)}: {place_name(old.ranks[k])} to {place_name(new.ranks[k])}" for k in moved]
    lines[_MOST_MOVERS_LISTED:] = [f"  and {len(moved) - _MOST_MOVERS_LISTED} more"] * (
        len(moved) > _MOST_MOVERS_LISTED
    )
    return "\n".join(["", f"{counted(len(moved), 'rank')} would move:" if moved else "No rank would move.", *lines])


def swap_colours(tournament: Tournament, round: int, board: int, seen: Game | None = None) -> Change:
    """The two sat the other way round, or an Armageddon's colours are set. Each keeps the outcome."""
    old = _game(tournament, round, board, seen)
    is_choice = old.playoff == Playoff.ARMAGEDDON and old.result is None
    new = old._replace(
        white=old.black,
        black=old.white,
        result=mirrored(old.result),
        for_rating=old.for_rating and mirrored(old.for_rating),
        swapped=not old.swapped and not is_choice,
    )
    summary = f"Round {round}, board {board}: colours swapped, {tournament.name(new.white)} has White"
    return Change(tournament.with_game(round, new), summary, logged=not is_choice)
