"""What happened between two states of a tournament, in the arbiter's words."""

from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.records import Game, Round, Tournament
from touchmove.core.players.numbering import unnumbered


def changes_in_words(before: Tournament | None, after: Tournament) -> str:
    if before is None:
        return _about_a_new_one(after)
    told = [*_about_rounds(before, after), *_about_players(before, after)]
    if before.event._replace(automatic_rounds=None, first_colour=None) != after.event._replace(
        automatic_rounds=None, first_colour=None
    ) or (before.scoring, before.game_scoring, before.forbidden) != (
        after.scoring,
        after.game_scoring,
        after.forbidden,
    ):
        told.append(tr("Settings changed"))
    if (before.categories, before.prizes) != (after.categories, after.prizes):
        told.append(tr("Prizes changed"))
    return listed(told, most=4) or tr("Notes changed")


def is_milestone(before: Tournament, after: Tournament) -> bool:
    """A round has been paired, or has got its last result."""
    finished = (
        old.open_games and not new.open_games for old, new in zip(before.rounds, after.rounds) if old is not new
    )
    return after.current > before.current or any(finished)


def _about_a_new_one(tournament: Tournament) -> str:
    name, players = tournament.event.name or tr("Tournament"), len(tournament.people)
    if not tournament.rounds:
        return trn("{event}: {count} player", "{event}: {count} players", players, event=name)
    return trn(
        "{event}: {count} player, round {round}",
        "{event}: {count} players, round {round}",
        players,
        event=name,
        round=tournament.current,
    )


def _with_results(round: Round) -> list[Game]:
    return [*round.boards, *(match for match in round.games if match.stated)]


def _about_rounds(before: Tournament, after: Tournament) -> list[str]:
    told = [tr("Round {round} unpaired", round=number) for number in range(before.current, after.current, -1)]
    for number, new in enumerate(after.rounds, 1):
        old = before.rounds[number - 1] if number <= len(before.rounds) else Round(opened=False)
        if old is new:
            continue
        then = {frozenset(game.players) | {str(game.board)}: game.result for game in _with_results(old)}
        now = {frozenset(game.players) | {str(game.board)}: game.result for game in _with_results(new)}
        entered = sum(bool(result) and not then.get(game) for game, result in now.items())
        replaced = [result for game, result in now.items() if then.get(game) not in (None, result)]
        cleared = replaced.count(None)
        corrected = len(replaced) - cleared
        if entered and new.open_games:
            told.append(trn("Round {round}: {count} result", "Round {round}: {count} results", entered, round=number))
        elif entered:
            told.append(tr("Round {round}: results complete", round=number))
        elif new.opened and not old.opened:
            told.append(tr("Round {round} paired", round=number))
        elif then and then.keys() != now.keys():
            is_alike = [game.players for game in old.games] == [game.players for game in new.games]
            if is_alike and after.has_teams:
                told.append(tr("Round {round}: line-up or score changed", round=number))
            else:
                told.append(tr("Round {round}: pairing changed", round=number))
        if corrected:
            told.append(
                trn(
                    "Round {round}: {count} result corrected",
                    "Round {round}: {count} results corrected",
                    corrected,
                    round=number,
                )
            )
        if cleared:
            told.append(
                trn(
                    "Round {round}: {count} result cleared",
                    "Round {round}: {count} results cleared",
                    cleared,
                    round=number,
                )
            )
    return told


def _about_players(before: Tournament, after: Tournament) -> list[str]:
    if before.players is after.players and before.members is after.members:
        return []
    old, new = unnumbered(before).everybody, unnumbered(after).everybody
    changed = [key for key in new if key in old and new[key] != old[key]]
    gone = [key for key in changed if new[key].withdrawn_from and not old[key].withdrawn_from]
    added = [new[key].name for key in new if key not in old]
    removed = [old[key].name for key in old if key not in new]
    withdrawn = [new[key].name for key in gone]
    updated = [new[key].name for key in changed if key not in gone]
    groups = [
        (added, mark("{player} added"), trn("{count} player added", "{count} players added", len(added))),
        (removed, mark("{player} removed"), trn("{count} player removed", "{count} players removed", len(removed))),
        (
            withdrawn,
            mark("{player} withdrawn"),
            trn("{count} player withdrawn", "{count} players withdrawn", len(withdrawn)),
        ),
        (updated, mark("{player} updated"), trn("{count} player updated", "{count} players updated", len(updated))),
    ]
    return [
        tr(by_name, player=names[0]) if len(names) == 1 else by_count for names, by_name, by_count in groups if names
    ]
