"""The whole screen as lines: header, tabs, body, message, footer."""

from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import harmless
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import Result
from touchmove.core.systems.registry import system_of
from touchmove.tui.console import Console
from touchmove.tui.keys import key_name
from touchmove.tui.paint import Line, block, fit, justified, line_width, padded, progress_bar, wrapped

_MESSAGE_LINES = 5


def frame(console: Console) -> list[Line]:
    width, height = console.size
    if console.is_too_small:
        advice = "Make the terminal larger: 80x24 shows everything. Until then keys do nothing, and ctrl+q quits."
        return block(wrapped(advice, width), width, height)
    top = [_header(console, width)] + ([_tabs(console, width)] if console.open_event else [])
    status = console.top.status_line(width)
    message = _message(console, width)
    foot = [*([status] if status else []), _footer(console, width)]
    room = height - len(top) - len(foot) - 1
    body: list[Line] = []
    for pane in console.screen, *console.layers:
        body = block(pane.paint(body, width, room), width, room)
    # A long message covers the body's last lines, so that the body itself never moves.
    return (top + body + [padded([], width)])[: height - len(foot) - len(message)] + message + foot


def _header(console: Console, width: int) -> Line:
    open_event = console.open_event
    if open_event is None:
        return justified(
            [(" touchmove", "bar strong")], [("chess tournaments, by keyboard ", "bar faint")], width, "bar"
        )
    state = ("read-only ", "bar notice") if open_event.read_only else ("saved ", "bar good")
    if open_event.trouble:
        state = " FILE TROUBLE " if open_event.is_saved else " NOT SAVED ", "alarm"
    tournament = open_event.tournament
    facts: Line = [(f" · {tr(system_of(tournament).label)}", "bar faint"), *_progress(tournament)]
    name = tournament.event.name or harmless(open_event.path.name)
    room = width - line_width([*facts, state]) - 3
    if room < min(len(name), 12):
        room += line_width([facts.pop(0)])
    name = fit(name, max(1, min(room, line_width([(name, "")]))))
    return justified([(f" {name}", "bar strong"), *facts], [(" ", "bar"), state], width, "bar")


def _progress(tournament: Tournament) -> Line:
    if not tournament.rounds:
        field = trn("{count} player · not started", "{count} players · not started", len(tournament.players))
        return [(f" · {field}", "bar")]
    number = system_of(tournament).round_in_play
    stage = system_of(tournament).progress_text()
    results = [game.result for game in tournament.round(number).games]
    earlier = [game.result for round in tournament.rounds[: number - 1] for game in round.games]
    waiting = [f"{results.count(None)} of {len(results)} missing"] if None in results else []
    waiting += [f"{earlier.count(None)} postponed"] if None in earlier else []
    waiting += [f"{count} adjourned"] if (count := (results + earlier).count(Result.ADJOURNED)) else []
    return [
        (f" · {stage} · ", "bar"),
        (", ".join(waiting), "bar notice") if waiting else ("all results in", "bar"),
    ]


def _tabs(console: Console, width: int) -> Line:
    line: Line = [(" ", "")]
    caption = ""
    for number, screen in enumerate(console.screens, 2):
        if screen is console.screen:
            line.append((f"[F{number} {screen.title}]", "tab"))
            caption = screen.caption() if all(layer.keeps_caption for layer in console.layers) else ""
        else:
            line += (f" F{number}", "accent"), (f" {screen.title} ", "faint")
    return padded([*line, (fit(f"{caption} ", max(0, width - line_width(line)), ">"), "strong")], width)


def _message(console: Console, width: int) -> list[Line]:
    if job := console.job:
        return [padded([(f" {job.label} ", "strong"), *progress_bar(job.done, job.total, 30)], width)]
    lines: list[Line] = []
    if open_event := console.open_event:
        taken = open_event.taken_away
        loss = f"B puts back, Esc lets go. A change from outside took away: {taken}." if taken else ""
        for alarm in filter(None, [open_event.trouble, loss]):
            lines += (padded(line, width, "alarm") for line in wrapped(alarm, width - 1, "alarm", " ")[:3])
    for text, tone in (console.bursts.notice, "bad"), console.message:
        lines += wrapped(text, width - 1, tone, " ")[:_MESSAGE_LINES] if text else []
    return block(lines, width, min(len(lines), console.size[1] // 2))


def _footer(console: Console, width: int) -> Line:
    """As many of the keys that work now as fit. Help, the way back, and what the pane insists on always do."""
    keys: dict[str, list[str]] = {}  # those with the same label share a hint
    taken: set[str] = set()
    for pane, binding in console.bindings():
        if binding.keys and binding.keys[0] not in taken and not binding.objection(pane):
            taken.update(binding.keys)
            if binding.label:
                keys.setdefault(binding.label, []).append(binding.keys[0])
    hints = {tuple(own): _hint(own, label) for label, own in keys.items()}
    help = hints.pop(("?",), None) or hints.pop(("f1",), [])
    foremost = {"escape", *console.top.foremost}
    room, fitting = width - line_width(help), set()
    for own in sorted(hints, key=foremost.isdisjoint):
        if line_width(hints[own]) <= room:
            room -= line_width(hints[own])
            fitting.add(own)
    return justified([span for own in hints if own in fitting for span in hints[own]], help, width, "bar")


def _hint(keys: list[str], label: str) -> Line:
    return [(f" {' '.join(map(key_name, keys))}", "bar key"), (f" {label} ", "bar")]
