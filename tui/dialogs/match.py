"""A team match as a whole: its line-ups, its score, a forfeit."""

from functools import partial

from touchmove.core.edits import line_ups, team_results
from touchmove.core.edits.change import Change, Edit
from touchmove.core.edits.results import game_as_seen
from touchmove.core.language.messages import tr
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.points import score_text
from touchmove.core.model.records import NOBODY, Game, PlayerKey, Tournament
from touchmove.core.model.results import Result
from touchmove.core.players.rosters import roster
from touchmove.core.scoring.team_matches import board_colours, teams_on
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, choose, choose_and_do
from touchmove.tui.dialogs.prompt import ask_text

_KEYS = ("w", "W", "1"), ("b", "B", "2")  # for White and for Black: rest, leave empty, seat another


def _title(tournament: Tournament, match: Game) -> str:
    white, black = map(tournament.name, match.players)
    return tr("Match {match}: {white} – {black}", match=match.board, white=white, black=black)


async def enter_score(desk: Desk, round: int, match: Game) -> None:
    async def take(text: str) -> Change:
        if not text.strip():
            return await make(desk, partial(team_results.clear, round=round, number=match.board, seen=match))
        score = team_results.read_score(desk.tournament, match, text)
        return await make(
            desk, partial(team_results.state_score, round=round, number=match.board, score=score, seen=match)
        )

    help = tr("The game points, such as 2.5-1.5, or the first team's alone. The boards can follow later.")
    await ask_text(
        desk, _title(desk.tournament, match), take, score_text(match.stated) if match.stated else "", help=help
    )


async def forfeit(desk: Desk, round: int, match: Game) -> None:
    white, black = map(desk.tournament.name, match.players)
    items = [
        Item(tr("{team} wins by forfeit", team=white), Result.WHITE_BY_FORFEIT, key="+"),
        Item(tr("{team} wins by forfeit", team=black), Result.BLACK_BY_FORFEIT, key="-"),
        Item(tr("Neither team came"), Result.DOUBLE_FORFEIT, key="x"),
    ]
    result = await choose(desk, _title(desk.tournament, match), items)
    await make(desk, partial(team_results.forfeit, round=round, number=match.board, result=result, seen=match))


async def change_line_up(desk: Desk, round: int, board: MatchBoard) -> None:
    tournament = desk.tournament
    match = tournament.game(round, board.match)
    game, sides = teams_on(match, board_colours(tournament.event))[board.place - 1]

    def as_seen(edit: Edit) -> Errand:
        def checked(now: Tournament) -> Change:
            game_as_seen(now, round, match.board, match)
            game_as_seen(now, round, board, game)
            return edit(now)

        return partial(make, desk, checked)

    def seat(team: PlayerKey, member: PlayerKey) -> Errand:
        return as_seen(
            partial(line_ups.seat, round=round, number=match.board, team=team, place=board.place, member=member)
        )

    async def seat_another(team: PlayerKey) -> None:
        await seat(team, await _choose_member(desk, match, team, board))()

    items: list[Item[Errand]] = []
    for player, side, (rest, empty, another) in zip(game.players, sides, _KEYS):
        team, name = match.players[side], tournament.name(match.players[side])
        if player:
            resting = as_seen(partial(line_ups.rest, round=round, number=match.board, member=player))
            items.append(
                Item(tr("Rest {player}", player=tournament.name(player)), resting, tr("the others move up"), rest)
            )
            items.append(Item(tr("Leave the seat empty"), seat(team, NOBODY), name, empty))
        items.append(Item(tr("Another player here…"), partial(seat_another, team), name, another))
    for team, key in zip(match.players, "rR"):
        usual = as_seen(partial(line_ups.follow_the_roster, round=round, number=match.board, team=team))
        items.append(Item(tr("As in the roster"), usual, tournament.name(team), key))
    await choose_and_do(desk, tr("Line-up on board {board}", board=board), items)


async def _choose_member(desk: Desk, match: Game, team: PlayerKey, board: MatchBoard) -> PlayerKey:
    tournament = desk.tournament
    seated = {key: game.board for game in match.boards for key in game.players}
    items = [
        Item(f"{place} {tournament.name(key)}", key, tr("now on {board}", board=seated[key]) if key in seated else "")
        for place, key in enumerate(roster(tournament, team), 1)
    ]
    resting = next((index for index, item in enumerate(items) if item.value not in seated), 0)
    return await choose(desk, tr("{team} on board {board}", team=tournament.name(team), board=board), items, resting)
