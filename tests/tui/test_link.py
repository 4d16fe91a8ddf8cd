import re
from random import Random

from touchmove.tui.link import terse


def as_a_terminal_shows(output):
    """Each sign with its weight and colours, by ECMA-48's rules for SGR."""
    shown, style = [], {}
    for codes, sign in re.findall(r"\x1b\[([\d;]*)m|(.)", output):
        shown += [(sign, sorted(style.items()))] if sign else []
        for code in re.findall(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+", codes):
            if code == "0":
                style = {}
            elif code == "22":
                style.pop("1", None)
            else:
                style[code.partition(";")[0]] = code
    return shown, style


def test_fewer_bytes_show_the_same():
    random, before, after = Random(1), 0, 0
    for _ in range(300):
        output = ""
        for _ in range(12):
            back = random.choice(["48;5;234", "48;5;234", "48;5;234", "48;5;23", "48;2;48;5;234", ""])
            text = random.choice(["38;5;1", "38;5;48", "38;2;48;2;1", ""])
            style = ";".join(filter(None, [random.choice(["", "", "1", "4", "1;7"]), text, back]))
            sign = random.choice(["a", ";48;5;234m", "[0m"])
            output += random.choice([f"\x1b[{style}m{sign}\x1b[0m"] * 5 + [sign, "\x1b[2;3H"]) if style else sign
        assert as_a_terminal_shows(terse(output)) == as_a_terminal_shows(output)
        before, after = before + len(output), after + len(terse(output))
    assert after < before
