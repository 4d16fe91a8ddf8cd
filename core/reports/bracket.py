"""A knockout's bracket, drawn as a tree."""

from collections.abc import Sequence

from touchmove.core.language.messages import capitalised, mark, tr
from touchmove.core.model.event import Playoff
from touchmove.core.model.points import spoken
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import UNFINISHED, is_forfeit
from touchmove.core.pairing import knockout
from touchmove.core.pairing.bracket import BracketMatch
from touchmove.core.pairing.level_matches import decision
from touchmove.core.players.numbering import numbers
from touchmove.core.reports.sheet import player_cells, qualified
from touchmove.core.reports.table import Column, Report, Row, Sheet, Table, Tone, cell, whole
from touchmove.core.systems.stages import stage_name

STAGE_WIDTH = 25
"""The least room that a stage reads well in."""
_MOST_STAGES_DRAWN = 10
_LEGEND = {
    Playoff.RAPID: mark("In brackets: the rapid games."),
    Playoff.BLITZ: mark("In square brackets: the blitz games."),
    Playoff.ARMAGEDDON: mark("A: went through in Armageddon."),
}


def score_of(tournament: Tournament, match: BracketMatch, key: PlayerKey) -> str:
    """`1 (1) [1] A`: the regular, rapid and blitz games, and a won Armageddon. A team may win by a board tie-break."""
    finished = [game for game in match.games if game.result not in UNFINISHED]
    if not finished:
        return ""
    if all(is_forfeit(game.result) for game in finished):
        return "+" if knockout.score_in(match, key) else "-"
    kinds = {game.playoff for game in finished}
    score = spoken(knockout.score_in(match, key))
    if Playoff.RAPID in kinds:
        score += f" ({spoken(knockout.score_in(match, key, Playoff.RAPID))})"
    if Playoff.BLITZ in kinds:
        score += f" [{spoken(knockout.score_in(match, key, Playoff.BLITZ))}]"
    if Playoff.ARMAGEDDON in kinds and key == match.winner:
        return tr("{score} A", score=score)
    if tournament.has_teams and key == match.winner:
        last_legs = [game for game in finished if game.playoff == finished[-1].playoff]
        return f"{score} {decision(tournament, last_legs, key)[1]}".rstrip()
    return score


def bracket(tournament: Tournament, first: int = 1, most: int = 99) -> Report:
    """So many columns from one stage on. The champion has a column too."""
    stages = knockout.bracket(tournament)
    shown = stages[first - 1 :][:most]
    tree = [[match for match in matches if not match.for_third] for matches in shown]
    crowned = len(shown) < most
    third = next((match for match in shown[-1] if match.for_third), None)
    height = 4 * len(tree[0]) - 1
    width = 4 * len(shown) + 1 if crowned else 4 * len(shown)
    grid = [[""] * width for _ in range(height + 5 if third else height)]
    keys: dict[int, PlayerKey | None] = {}
    columns: list[Column] = []
    for depth, matches in enumerate(tree):
        heading = capitalised(stage_name(first + depth, len(stages)))
        columns += Column("", tone="faint", least=3), Column(heading, "<", elastic=True, least=15)
        columns += Column("", "<", least=3), Column("", "<", "faint")
        for index, match in enumerate(matches):
            middle = (4 * index + 2 << depth) - 1
            keys = _draw(tournament, grid, 4 * depth, middle, 1 << depth, match) | keys
    if crowned:
        columns.append(Column(" " + tr("Champion"), "<", elastic=True))
        champion = tree[-1][0].winner
        grid[height // 2][-1] = cell(f" {tournament.name(champion)}", "good") if champion else ""
    if third:
        grid[height + 1][4 * len(tree) - 3] = cell(tr("For third place"), "accent")
        keys |= _draw(tournament, grid, 4 * len(tree) - 4, height + 3, 1, third)
        if third.winner and crowned:
            grid[height + 3][-1] = f" {tournament.name(third.winner)}"
    rows = [Row(cells, keys.get(line)) for line, cells in enumerate(grid)]
    drawing = Table(columns, rows, notes=legend_of(shown), kind="drawing")
    return Report(tr("Bracket"), [drawing], tournament.event.name, sheet=lambda _: _sheet(tournament))


def legend_of(stages: Sequence[Sequence[BracketMatch]]) -> list[str]:
    playoffs = {game.playoff for matches in stages for match in matches for game in match.games}
    legend = " ".join(tr(text) for playoff, text in _LEGEND.items() if playoff in playoffs)
    return [legend] if legend else []


def whole_bracket(tournament: Tournament) -> Report:
    """As much of it as is of any use on paper."""
    first = max(1, len(knockout.bracket(tournament)) - _MOST_STAGES_DRAWN + 1)
    report = bracket(tournament, first)
    if first == 1:
        return report
    drawing = report.tables[0]
    note = tr("The earlier stages are too large to draw. The pairings have them, and so has this report as CSV.")
    return report._replace(tables=[drawing._replace(notes=[note, *drawing.notes])])


def _sheet(tournament: Tournament) -> Sheet:
    """A row for each match of every stage."""
    stages, rows = knockout.bracket(tournament), []
    for stage, matches in enumerate(stages, 1):
        for number, match in enumerate(matches, 1):
            # not translated: CSV
            cells = ["third place" if match.for_third else stage_name(stage, len(stages)), whole(number)]
            for key in match.sides:
                cells += *player_cells(tournament, key), score_of(tournament, match, key) if key else ""
            won = match.winner
            rows.append([*cells, *((whole(numbers(tournament)[won]), tournament.name(won)) if won else ("", ""))])
    sides = *qualified("First"), "First Score", *qualified("Second"), "Second Score"  # not translated: CSV
    return Sheet(["Stage", "Match", *sides, "Winner No", "Winner Name"], rows)  # not translated: CSV


def _draw(
    tournament: Tournament, grid: list[list[str]], left: int, middle: int, reach: int, match: BracketMatch
) -> dict[int, PlayerKey | None]:
    """Returns who stands on which line."""
    for line in range(middle - reach + 1, middle + reach):
        grid[line][left + 3] = " ├─" if line == middle else " │"
    lines = dict(zip((middle - reach, middle + reach), match.sides))
    for (line, key), corner in zip(lines.items(), ("─┐", "─┘")):
        if key is None:
            entry = "", cell(tr("bye") if match.decided else "…", "faint"), ""
        else:
            tone: Tone = "" if not match.decided else "strong" if key == match.winner else "faint"
            score = cell(f" {score_of(tournament, match, key)} ", tone)
            entry = f" {numbers(tournament)[key]} ", cell(tournament.name(key), tone), score
        grid[line][left : left + 4] = *entry, corner
    return {line: key for line, key in lines.items() if key}
