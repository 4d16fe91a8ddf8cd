"""What happened between two states of a tournament, in the arbiter's words."""

from touchmove.core.language.lists import counted, listed
from touchmove.core.model.records import Round, Tournament
from touchmove.core.players.numbering import unnumbered


def changes_in_words(before: Tournament | None, after: Tournament) -> str:
    if before is None:
        return f"{after.event.name or 'Tournament'}: {counted(len(after.players), 'player')}" + (
            f", round {after.current}" if after.rounds else ""
        )
    told = [*_about_rounds(before, after), *_about_players(before, after)]
    if before.event._replace(automatic_rounds=None, first_colour=None) != after.event._replace(
        automatic_rounds=None, first_colour=None
    ) or (before.scoring, before.forbidden) != (after.scoring, after.forbidden):
        told.append("Settings changed")
    if (before.categories, before.prizes) != (after.categories, after.prizes):
        told.append("Prizes changed")
    return listed(told, most=4) or "Notes changed"


def is_milestone(before: Tournament, after: Tournament) -> bool:
    """A round has been paired, or has got its last result."""
    finished = (
        old.open_games and not new.open_games for old, new in zip(before.rounds, after.rounds) if old is not new
    )
    return after.current > before.current or any(finished)


def _about_rounds(before: Tournament, after: Tournament) -> list[str]:
    told = [f"Round {number} unpaired" for number in range(before.current, after.current, -1)]
    for number, new in enumerate(after.rounds, 1):
        old = before.rounds[number - 1] if number <= len(before.rounds) else Round(opened=False)
        then = {frozenset(game.players) | {str(game.board)}: game.result for game in old.games}
        now = {frozenset(game.players) | {str(game.board)}: game.result for game in new.games}
        entered = sum(bool(result) and not then.get(game) for game, result in now.items())
        replaced = [result for game, result in now.items() if then.get(game) not in (None, result)]
        cleared = replaced.count(None)
        corrected = len(replaced) - cleared
        if entered:
            told.append(f"Round {number}: {counted(entered, 'result') if new.open_games else 'results complete'}")
        elif new.opened and not old.opened:
            told.append(f"Round {number} paired")
        elif then and then.keys() != now.keys():
            told.append(f"Round {number}: pairing changed")
        if corrected:
            told.append(f"Round {number}: {counted(corrected, 'result')} corrected")
        if cleared:
            told.append(f"Round {number}: {counted(cleared, 'result')} cleared")
    return told


def _about_players(before: Tournament, after: Tournament) -> list[str]:
    old, new = unnumbered(before).players, unnumbered(after).players
    changed = [key for key in new if key in old and new[key] != old[key]]
    gone = [key for key in changed if new[key].withdrawn_from and not old[key].withdrawn_from]
    groups = {
        "added": [new[key] for key in new if key not in old],
        "removed": [old[key] for key in old if key not in new],
        "withdrawn": [new[key] for key in gone],
        "updated": [new[key] for key in changed if key not in gone],
    }
    return [
        f"{players[0].name if len(players) == 1 else counted(len(players), 'player')} {what}"
        for what, players in groups.items()
        if players
    ]
