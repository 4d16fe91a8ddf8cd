"""Refusing whoever asks too often."""

import time
from collections import Counter
from collections.abc import Hashable

from starlette.exceptions import HTTPException

from touchmove.core.language.messages import tr

_WINDOW = 10  # seconds


class Allowance:
    def __init__(self, most: int) -> None:
        """For each sender, in ten seconds."""
        self.most, self._window, self._spent = most, 0, Counter[Hashable]()

    def spend(self, sender: Hashable) -> None:
        if (window := int(time.monotonic() // _WINDOW)) != self._window:
            self._window, self._spent = window, Counter()
        self._spent[sender] += 1
        if self._spent[sender] > self.most:
            raise HTTPException(429, tr("Too many requests. Wait a moment."), {"retry-after": str(_WINDOW)})
