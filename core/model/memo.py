"""Remembering what was derived from immutable values. Whatever can be hashed cheaply uses functools instead."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from touchmove.core.language.messages import language_now

Arguments = TypeVarTuple("Arguments")
Derived = TypeVar("Derived")

_COMPARED_BY_VALUE = frozenset({int, str, frozenset})


def by_identity(derive: Callable[[*Arguments], Derived], calls: int = 4) -> Callable[[*Arguments], Derived]:
    """Cache the last few calls by the identity of their arguments, and the language.

    An edit shares every part that it leaves alone, so identity tells at once what
    `functools.cache` could learn only by hashing a thousand players.
    """
    recent: deque[tuple[list[object], object, Derived]] = deque(maxlen=calls)

    @wraps(derive)
    def remembered(*arguments: *Arguments) -> Derived:
        wanted: list[object] = [each if type(each) in _COMPARED_BY_VALUE else id(each) for each in arguments]
        wanted.append(language_now())
        for identities, _, value in tuple(recent):
            if identities == wanted:
                return value
        value = derive(*arguments)
        recent.appendleft((wanted, arguments, value))  # holding the arguments keeps their ids from being reused
        return value

    return remembered
