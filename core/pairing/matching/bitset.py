"""A set of vertices is an int: vertex v is bit v."""

from collections.abc import Iterable


def lowest(vertices: int) -> int:
    return (vertices & -vertices).bit_length() - 1


def members(vertices: int) -> list[int]:
    """In rising order."""
    found = []
    while vertices:
        top = vertices.bit_length() - 1
        found.append(top)
        vertices ^= 1 << top
    found.reverse()
    return found


def bitset(vertices: Iterable[int]) -> int:
    found = 0
    for vertex in vertices:
        found |= 1 << vertex
    return found
