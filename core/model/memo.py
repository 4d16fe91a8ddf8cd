"""Remembering what was derived from immutable values."""

from collections import deque
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Derived = TypeVar("Derived")


def by_identity(derive: Callable[Arguments, Derived]) -> Callable[Arguments, Derived]:
    """Cache the last few calls by the identity of their arguments.

    An edit shares every part that it leaves alone, so identity tells at once what
    `functools.cache` could learn only by hashing a thousand players.
    """
    recent: deque[tuple[list[int], object, Derived]] = deque(maxlen=4)

    def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Derived:
        if kwargs:
            return derive(*args, **kwargs)
        wanted = [id(arg) for arg in args]
        for identities, _, value in tuple(recent):
            if identities == wanted:
                return value
        value = derive(*args, **kwargs)
        recent.appendleft((wanted, args, value))  # holding the arguments keeps their ids from being reused
        return value

    remembered.__doc__ = derive.__doc__
    return remembered
