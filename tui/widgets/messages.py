"""What the console has to say, above the footer. A long message covers the last rows, so that the rows never move."""

from touchmove.core.language.messages import tr
from touchmove.tui.desk import Job
from touchmove.tui.widgets.lines import Line, Lines, justified, padded, wrapped

_MOST_LINES = 5
_BAR = 30


class Messages(Lines):
    least = 1
    """Lines; none while a line of typing stands in their place."""

    def repaint(self) -> None:
        needed = len(self.lines(*self.app.size))
        height = self.app.size.height if self.app.is_too_small else max(self.least, needed)
        if self.styles.height is None or self.styles.height.cells != height:
            self.styles.height = height
        super().repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        desk = self.app
        if desk.is_too_small:
            advice = tr(
                "Make the terminal larger: 80x24 shows everything. Until then keys do nothing, and ctrl+q quits."
            )
            return [[], *wrapped(advice, width)]
        if desk.jobs and desk.jobs[0].is_shown:
            return [_progress(desk.jobs[0], width)]
        if not self.screen.is_active and self.screen.is_attached and desk.screen.query(Messages):
            return []
        lines: list[Line] = []
        for alarm in self._alarms():
            lines += (padded(line, width, "alarm") for line in wrapped(alarm, width, "alarm")[:3])
        for text, tone in (desk.bursts.notice, "bad"), desk.message:
            lines += wrapped(text, width, tone)[:_MOST_LINES] if text else []
        return lines[: desk.size.height // 2]

    def _alarms(self) -> list[str]:
        open_event = self.app.open_event
        alarms = [open_event.trouble] if open_event and open_event.trouble else []
        if open_event and (taken := open_event.taken_away):
            alarms.append(tr("B puts back, Esc lets go. A change from outside took away: {taken}.", taken=taken))
        return alarms


def _progress(job: Job, width: int) -> Line:
    line: Line = [(f" {job.label} ", "strong")]
    if job.total:
        filled = _BAR * job.done // job.total
        line += ("█" * filled, "accent"), ("░" * (_BAR - filled), "line")
    else:
        line.append(("…", "faint"))
    return justified(line, [(f"{tr('Esc cancels')} ", "faint")] if job.can_be_cancelled else [], width)
