"""When a roster changes, the line-ups that were taken from it follow, in matches that have no result yet."""

from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import trn
from touchmove.core.model.records import Tournament
from touchmove.core.players.rosters import available, usual_line_up
from touchmove.core.scoring.team_matches import board_colours, has_results, line_ups, with_line_up


def following_the_rosters(before: Tournament, after: Tournament, summary: str) -> tuple[Tournament, str]:
    """The summary says so if it moves anybody in the round in play."""
    old, new, colours = before.members, after.members, board_colours(after.event)
    changed = {side[key].team for side in (old, new) for key in side if old.get(key) != new.get(key)}
    in_play = []
    for number, round in enumerate(after.rounds, 1):
        for match in round.games if number >= after.current else ():
            if changed.isdisjoint(match.players) or not match.boards or has_results(after, match):
                continue
            for team, line_up in zip(match.players, line_ups(match, colours)):
                was_usual = line_up == usual_line_up(before, team, number, len(line_up))
                has_lost_a_player = not set(filter(None, line_up)) <= set(available(after, team, number))
                usual = usual_line_up(after, team, number, len(line_up))
                if (was_usual or has_lost_a_player) and line_up != usual:
                    after = after.with_game(number, with_line_up(after.game(number, match.board), team, usual, colours))
                    in_play += [match.board] if number == after.current else []
    if not in_play:
        return after, summary
    remark = bilingual(
        lambda: trn(
            "The line-up in match {matches} follows",
            "The line-ups in matches {matches} follow",
            len(set(in_play)),
            matches=listed(dict.fromkeys(in_play), between=", "),
        )
    )
    return after, followed_by(summary, remark)
