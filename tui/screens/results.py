"""Results: one key records a result, saves it, and moves to the next open board."""

from collections.abc import Sequence, Set
from functools import partial
from typing import cast

from touchmove.core.edits import claims, team_results
from touchmove.core.edits import results as edits
from touchmove.core.edits.change import Change, game_line
from touchmove.core.edits.results import awaited_boards
from touchmove.core.language.messages import mark, mark_as, tr
from touchmove.core.model.boards import MatchBoard, match_number
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Playoff
from touchmove.core.model.records import Game, PlayerKey, Tournament
from touchmove.core.model.results import SHOWN, UNFINISHED, Result, is_forfeit
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.claims import claim_cell
from touchmove.core.reports.pairings import ARMAGEDDON_RULE, RESULT_POSITION
from touchmove.core.reports.table import Column, Report, Row, Table, cell
from touchmove.core.systems.registry import system_of
from touchmove.tui.bindings import key, keys_of, own_bindings, spelled, unless
from touchmove.tui.dialogs import match
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.other_results import offer_other_results
from touchmove.tui.screens.claims_shown import ClaimsShown
from touchmove.tui.screens.event_screen import NOTHING, RoundScreen, boards_to_find, not_started
from touchmove.tui.screens.result_keys import DEFAULT, MEANINGS
from touchmove.tui.widgets.find import Findable
from touchmove.tui.widgets.view import read_only

_FOR_TEAMS = ("line_up", "match_score", "forfeit_match")
_OVER_THE_BOARD = Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS


def _no_round(screen: "Results") -> str:
    return "" if screen.upheaval else not_started(screen)


def _entering(result: Result | None) -> str:
    return f"result({result and result.value!r})"


class Results(RoundScreen):
    heading = mark("Results")
    foremost = ("accept_claim", "find", "undo", "line_up", "match_score", *map(_entering, _OVER_THE_BOARD))
    BINDINGS = [
        *(
            key(DEFAULT.keys_for(result), _entering(result), help, label, name=name)
            for result, (name, _, label, help) in MEANINGS.items()
        ),
        key(
            "o",
            "other_results",
            mark("Other results: ½-0, 0-½, 0-0, unrated, adjourned, colours swapped"),
            mark("Other"),
        ),
        key("a", "accept_claim", mark("Accept what the players have reported"), mark("Accept")),
        key("r", "line_up", mark("Teams' line-up: rest a player, leave a seat empty, seat another"), mark("Line-up")),
        key(
            "m",
            "match_score",
            mark("A team match's score, before its boards are known"),
            mark_as("of a team match", "Score"),
        ),
        key("f", "forfeit_match", mark("Forfeit a whole team match")),
        key("v", "next_view", mark("Missing results only: on or off"), mark("View")),
        key("s", "second_pass", mark("Second pass: key the slips again, and stop at a mismatch"), mark("Second pass")),
        key("escape", "every_board", mark("Back to every board: ends a second pass")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.missing_only = False
        self.checked: frozenset[int] | None = None  # in a second pass: the boards keyed again
        self.filled_elsewhere: frozenset[int] = frozenset()  # boards that this arbiter still takes for open
        self.added_elsewhere: frozenset[int] = frozenset()
        self.reseated_elsewhere: frozenset[int] = frozenset()  # boards of teams, until the arbiter has been told
        self.upheaval = ""  # what somebody else has done to the pairing, until the arbiter has been told
        self._opened_in: int | None = None  # the burst that has since opened this screen
        self.claims = ClaimsShown()

    def offers(self, action: str) -> bool:
        if action == "accept_claim":
            return bool(self.waiting_claims)
        return self.tournament.has_teams or action not in _FOR_TEAMS

    @property
    def waiting_claims(self) -> claims.Waiting:
        return self.claims.waiting(self.app.required_event)

    def take_in_claims(self) -> None:
        for round, board in self.claims.take_in(self.app.required_event):
            dispute = tr("Round {round}, board {board}: the players' reports differ.", round=round, board=board)
            self.app.say(dispute, "bad")

    def table(self) -> Table:
        """Claims are on the screen, and never in what is printed."""
        table, waiting, round = super().table(), self.waiting_claims, self.round
        if not waiting:
            return table
        claimed = {board: claim_cell(said) for (own, board), said in waiting.items() if own == round}
        rows = [_with_cell(row, RESULT_POSITION, claimed[row.key]) if row.key in claimed else row for row in table.rows]
        return table._replace(rows=rows)

    def shows_clubs(self) -> bool:
        return True

    def state(self) -> tuple[object, ...]:
        kept_in_view = self.filled_elsewhere | {self.rows.selected} if self.missing_only else None
        return self.round, kept_in_view, self.checked, self.claims.of(self.app.required_event)

    def report(self) -> Report:
        if not self.round:
            return NOTHING
        report, round = REPORTS["pairings"](self.tournament, self.round), self.tournament.round(self.round)
        table, games = report.tables[0], round.boards
        if self.checked is not None:
            hidden = _with_their_matches({game.board for game in games if game.result} - self.checked)
            rows = [
                _with_cell(row, RESULT_POSITION, cell("?", "faint")) if row.key in hidden else row for row in table.rows
            ]
        elif self.missing_only:
            # The cursor's board stays even if somebody else fills it, or the next key would hit another.
            missing = {game.board for game in games if game.result in UNFINISHED} | self.filled_elsewhere
            shown = _with_their_matches(missing | {self.rows.selected})
            rows = [row for row in table.rows if row.key in shown]
        else:
            return report
        return report._replace(tables=[table._replace(rows=rows)])

    def players_in(self, row: Row) -> Sequence[PlayerKey]:
        """Finding a team leads to its first board, ready for the result."""
        if isinstance(row.key, MatchBoard) and row.key.place == 1:
            return [*self.tournament.game(self.round, row.key.match).players, *super().players_in(row)]
        return super().players_in(row) if isinstance(row.key, MatchBoard | str) or not self.tournament.has_teams else ()

    def findable(self) -> Findable:
        return super().findable()._replace(tables=system_of(self.tournament).tables(self.round) if self.round else {})

    def findable_in(self, other: Tournament) -> Findable:
        return boards_to_find(other)

    def section_changed(self) -> None:
        self.missing_only, self.upheaval = False, ""
        self.entered()

    def caption(self) -> str:
        if not self.round:
            return ""
        round = system_of(self.tournament).round_title(self.round)
        if self.checked is not None:
            return tr("{round}, second pass", round=round)
        return tr("{round}, missing", round=round) if self.missing_only else round

    def entered(self) -> None:
        super().entered()
        self._opened_in = self.app.bursts.count

    def turn_to(self, round: int) -> None:
        self.checked = None
        super().turn_to(round)
        self._from_the_top()

    def _from_the_top(self) -> bool:
        self.filled_elsewhere = self.added_elsewhere = self.reseated_elsewhere = frozenset()
        self.catch_up()
        self.rows.cursor = 0
        return self._advance(after=0)

    def changed_elsewhere(self, before: Tournament, after: Tournament) -> None:
        in_view = self in self.app.screen_stack
        number = min(self._round, len(before.rounds)) if in_view else before.current
        old, new = (_boards(each, number) for each in (before, after))
        if after.current < min(number, before.current):
            self.upheaval = tr("Round {round} has been unpaired elsewhere.", round=number)
        elif not _pairs(before, number) <= _pairs(after, number):
            self.upheaval = tr("The pairing of round {round} has been changed elsewhere.", round=number)
        elif in_view and after.rounds and not before.rounds:
            self.upheaval = tr("Round 1 has been paired elsewhere.")
        else:
            self.filled_elsewhere |= {board for board, game in old.items() if new[board].result and not game.result}
            self.reseated_elsewhere |= {board for board, game in old.items() if new[board].players != game.players}
            self.added_elsewhere |= new.keys() - old.keys()
            return
        self._opened_in = None
        self.turn_to(min(number, after.current) or after.current)

    def _advance(self, after: int) -> bool:
        """To the next board that waits as the arbiter knows it, going round to the top. False if none does."""
        self.catch_up()
        games = _boards(self.tournament, self.round)
        if self.checked is None:
            awaited = awaited_boards(self.tournament, self.round, after) if self.round else set()
            waiting = [board for board in games if board in awaited or board in self.filled_elsewhere]
            waiting = [board for board in waiting if board not in self.added_elsewhere] or waiting
        else:
            waiting = [board for board in games if board not in self.checked]
        if waiting:
            place = system_of(self.tournament).listing_order(self.round)
            later = [board for board in waiting if place(board) > place(after)]
            self.rows.select(min(later or waiting, key=place))
        return bool(waiting)

    def follow_undo(self, before: Tournament) -> None:
        """Back to the board whose result has just been taken back."""
        if self in self.app.screen_stack:
            self.catch_up()
            old = _boards(before, self.round)
            changed = [board for board, game in _boards(self.tournament, self.round).items() if old.get(board) != game]
            self.rows.select(changed[0] if 0 < len(changed) < 4 else None)

    def _insist_on_no_upheaval(self) -> None:
        """The first key after one may have been typed for the old pairing, however long ago that was."""
        upheaval, self.upheaval = self.upheaval, ""
        if upheaval and self._opened_in in (None, self.app.bursts.count):
            raise Refused(f"{upheaval} {tr('Nothing was entered; check the slips against the boards.')}")

    def _game(self) -> Game:
        """As the arbiter sees it."""
        self._insist_on_no_upheaval()
        if not isinstance(board := self.rows.selected, int):
            raise Refused(tr("there is no game on this line"))
        if board in self.reseated_elsewhere:
            self.reseated_elsewhere -= {board}
            raise Refused(tr("the players on board {board} have been changed elsewhere; check them first", board=board))
        return self.tournament.game(self.round, board)

    def _match(self) -> Game:
        return self.tournament.game(self.round, match_number(self._game().board))

    @unless(read_only, _no_round)
    async def action_result(self, code: str | None, unrated: bool = False) -> None:
        game, round, result = self._game(), self.round, Result(code) if code else None

        def edit(tournament: Tournament) -> Change:
            self._insist_on_no_upheaval()  # one that has come to light only now, under the file's lock
            self.reseated_elsewhere -= {game.board}  # the edit says so itself
            if game.boards:
                return _for_a_whole_match(tournament, round, game, result)
            return edits.record(tournament, round, game.board, result, unrated, seen=game)

        if self.checked is not None and result and game.result == result:
            self.app.say(
                tr("Board {board} agrees: {game}", board=game.board, game=game_line(self.tournament, game)), "good"
            )
        else:
            await make(self.app, edit)
        if result:
            self._go_on_from(game)

    @unless(read_only, _no_round)
    async def action_accept_claim(self) -> None:
        """On a board without one it only goes to the next that has one."""
        game, round = self._game(), self.round
        if said := self.waiting_claims.get((round, game.board)):
            await make(self.app, partial(claims.accept, round=round, seen=game, said=said))
            self._go_on_from(game)
        if places := sorted(self.waiting_claims):
            number, board = next((place for place in places if place > (round, game.board)), places[0])
            if number != round:
                self.turn_to(number)
            self.catch_up()
            self.rows.select(board)

    def _go_on_from(self, game: Game) -> None:
        if self.checked is not None:
            self.checked |= {game.board}
        self.filled_elsewhere -= {game.board}
        goes_on = self._advance(MatchBoard.of(game.board + 1, 0) if game.boards else game.board)
        following = self.tournament.game(self.round, cast(int, self.rows.selected)) if goes_on else game
        playoff = self.tournament.game(self.round, match_number(following.board)).playoff
        is_in_play = self.round == system_of(self.tournament).round_in_play
        if self.checked is not None:
            if not goes_on:
                self.checked = None
                self.app.say_too(tr("The second pass is complete."))
        elif playoff == Playoff.ARMAGEDDON and following.result is None and goes_on:
            white = self.tournament.name(following.white)
            self.app.say_too(
                tr("Next, Armageddon: {player} has White. {rule}.", player=white, rule=tr(ARMAGEDDON_RULE))
            )
        elif self.round + 1 == self.tournament.current and self.tournament.event.auto_open and not goes_on:
            self.app.say_too(tr("The round is complete, and the next has opened: → goes there."))
        elif is_in_play and not self.tournament.round(self.round).open_games:
            self.app.say_too(self._what_follows())
        elif goes_on and following.result and not all(following.players):
            self.app.say_too(
                tr("Board {board} has an empty seat: the forfeit's key agrees, and ↓ passes it.", board=following.board)
            )
        elif goes_on and following.result:
            passing = tr(
                "Board {board} was entered elsewhere: the same key agrees, and ↓ passes it.", board=following.board
            )
            self.app.say_too(passing)

    def _what_follows(self) -> str:
        if system_of(self.tournament).is_over:
            return tr("The round is complete: F5 has the final standings.")
        if self.round == system_of(self.tournament).round_count:
            return tr("The round is complete: F5 has the standings.")
        if self.round == self.tournament.current:
            return tr("The round is complete: p pairs the next, F5 has the standings.")
        return tr("The round is complete: → has the next, F5 has the standings.")

    def unbound(self, character: str) -> None:
        if character.isdigit():
            raise Refused(
                tr(
                    "{key} means different things in different programs. Here: {keys}. "
                    "For another program's keys: ctrl+p, 'result keys'.",
                    key=character,
                    keys=self._digits(),
                )
            )
        super().unbound(character)

    def _digits(self) -> str:
        shown = []
        for binding, result in zip(own_bindings(Results)[:3], MEANINGS):
            keys = keys_of(binding, self.app.keymap)
            shown.append(f"{spelled(tuple(filter(str.isdigit, keys)) or keys[:1])} {SHOWN[result]}")
        return "  ".join(shown)

    @unless(read_only, _no_round)
    async def action_other_results(self) -> None:
        await offer_other_results(self.app, self.round, self._game(), self.action_result)

    @unless(read_only, _no_round)
    async def action_line_up(self) -> None:
        game = self._game()
        await match.change_line_up(
            self.app, self.round, cast(MatchBoard, (game.boards[0] if game.boards else game).board)
        )

    @unless(read_only, _no_round)
    async def action_match_score(self) -> None:
        await match.enter_score(self.app, self.round, whole := self._match())
        self._go_on_from(whole)

    @unless(read_only, _no_round)
    async def action_forfeit_match(self) -> None:
        await match.forfeit(self.app, self.round, whole := self._match())
        self._go_on_from(whole)

    @unless(not_started)
    def action_next_view(self) -> None:
        self.missing_only, self.checked = not self.missing_only, None
        if self.missing_only and not self._from_the_top():
            self.app.say(tr("No board of this round waits for a result."))

    @unless(read_only, _no_round)
    def action_second_pass(self) -> None:
        self.missing_only, self.checked = False, frozenset()
        self._advance(after=0)
        self.app.say(tr("Second pass: key each slip again. A result that differs stops it. Esc ends it."), "notice")

    def action_every_board(self) -> None:
        self.missing_only, self.checked = False, None

    def before_painting(self) -> None:
        super().before_painting()
        self.rows.least_remarks = 2 if self.tournament.has_teams else 0  # for messages, which name the match too
        said = self.waiting_claims.get((self.round, cast(int, self.rows.selected)))
        self.rows.remarks = [(claims.in_words(self.tournament, said), "notice")] if said else []
        self.rows.least_remarks = 3 if self.waiting_claims else self.rows.least_remarks
        width = self.room_for_a_panel()
        self.show_beside(self._legend() if width else None, width)

    def _legend(self) -> Report:
        keys = (
            (spelled(keys_of(each, self.app.keymap)), tr(each.tooltip))
            for each in own_bindings(Results)
            if self.offers(each.action)
        )
        rows = [Row((keys, help.partition(":")[0])) for keys, help in keys if keys]
        return Report(tr("Keys"), [Table([Column("", "<", "accent"), Column("", "<", elastic=True)], rows)])


def _games(tournament: Tournament, round: int) -> Sequence[Game]:
    return tournament.round(round).games if 0 < round <= len(tournament.rounds) else ()


def _pairs(tournament: Tournament, round: int) -> set[object]:
    return {(game.board, game.players) for game in _games(tournament, round)}


def _boards(tournament: Tournament, round: int) -> dict[int, Game]:
    return {board.board: board for game in _games(tournament, round) for board in game.boards or (game,)}


def _with_their_matches(boards: Set[object]) -> set[object]:
    return {*boards, *(board.match for board in boards if isinstance(board, MatchBoard))}


def _for_a_whole_match(tournament: Tournament, round: int, seen: Game, result: Result | None) -> Change:
    if result is None:
        return team_results.clear(tournament, round, seen.board, seen)
    if not is_forfeit(result):
        raise Refused(tr("this line is a whole match: m enters its score, and ↓ goes to its boards"))
    return team_results.forfeit(tournament, round, seen.board, result, seen)


def _with_cell(row: Row, column: int, text: str) -> Row:
    return row._replace(cells=[*row.cells[:column], text, *row.cells[column + 1 :]])
