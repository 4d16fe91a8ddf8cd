"""The operating system's commonest complaints, which Python gives in English alone."""

from touchmove.core.language.messages import mark, tr

_COMPLAINTS = (
    mark("No such file or directory"),
    mark("Permission denied"),
    mark("Is a directory"),
    mark("Not a directory"),
    mark("No space left on device"),
    mark("Read-only file system"),
    mark("Address already in use"),
)


def complaint(error: OSError) -> str:
    said = str(error.strerror or error)
    return next((tr(known) for known in _COMPLAINTS if said.startswith(known)), said)
