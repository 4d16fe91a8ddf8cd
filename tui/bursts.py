"""Keys typed ahead of a refusal or a question were meant for a screen that never came, and must do nothing."""

from collections.abc import Container

from touchmove.core.language.messages import trn

_REACTION = 0.2  # seconds; nobody reads a message and answers it sooner
_FASTER_THAN_TYPING = 0.01
_READING = 2.0


class Bursts:
    """Times are those at which keys arrived and frames were drawn, on one clock."""

    def __init__(self) -> None:
        self.count = 0  # of bursts so far; a key by itself is one
        self.dropped = 0  # keys, since the last stop
        self._reason = ""
        self._answers: Container[str] = ()
        self._is_stopped = False
        self._shown_at: float | None = None
        self._last_key = float("-inf")

    def stop(self, reason: str = "", answers: Container[str] = ()) -> None:
        """`answers` are keys that nobody types by habit. They count as soon as the question is on the screen."""
        self._reason, self._answers, self._is_stopped = reason, answers, True
        self._shown_at, self.dropped = None, 0

    def drawn(self, time: float) -> None:
        if self._shown_at is None:
            self._shown_at = time

    def lets_through(self, key: str, time: float) -> bool:
        pause, self._last_key = time - self._last_key, time
        if pause >= _REACTION:
            self.count += 1
        if self._is_stopped:
            needed = _FASTER_THAN_TYPING if key in self._answers and not self.dropped else _REACTION
            if self._shown_at is None or time < self._shown_at or pause < needed:
                self.dropped += 1
                return False
        self._is_stopped = False
        return True

    @property
    def notice(self) -> str:
        if not self._reason or not self.dropped:
            return self._reason
        rest = trn("The key typed after it did nothing.", "The {count} keys typed after it did nothing.", self.dropped)
        return f"{self._reason}\n{rest}"

    def clear_notice(self, time: float) -> None:
        """Unless it cannot have been read yet."""
        if self._shown_at is not None and time - self._shown_at >= _READING:
            self._reason = ""
