"""Small or odd files that would take all the memory there is. Each is refused with its cause, under a cap."""

import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tests.core.storage.rating_lists import HEADER

resource = pytest.importorskip("resource")
NEW = "new", "out.toml", "--players"


def far_cell(path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD9000"] = "Name", "x"
    book.save(path)


def zipped(start, filler):
    def write(path):
        with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open("list", "w") as file:
            file.writelines([start.encode(), *[filler * 1_000_000] * (250 // len(filler))])

    return write


def text(contents):
    return lambda path: path.write_bytes(contents().encode())


@pytest.mark.parametrize(
    ("command", "name", "write", "cause"),
    [
        (NEW, "list.xlsx", far_cell, "reaches too far"),
        (NEW, "list.csv", text(lambda: "Name,Rating\r" + "A,1\r" * 5_000_000), "larger than 10 MB"),
        (NEW, "list.csv", text(lambda: "Name,Rating\r" + "A,1\r" * 2_000_000), "more than 100,000 rows"),
        (NEW, "list.csv", text(lambda: "Name" + "," * 9_000_000), "cells"),
        (["fide-list"], "list.zip", zipped(f"{HEADER}\n", b"9"), "line 2 has over"),
        (["fide-list"], "list.zip", zipped("<playerslist><name>", b"a"), "no player"),
        (["fide-list"], "list.zip", zipped("<playerslist>", b"<a>"), "no player"),
        (["standings"], "e.toml", text(lambda: "version = 1\n" + "a." * 30_000 + "a = 1"), "line 2: a key has"),
        (["standings"], "e.toml", text(lambda: 'version = 1\nname = "' + "a" * 60_000_000 + '"'), "line 2: the line"),
        (["standings"], "e.toml", text(lambda: 'version = 1\nname = """' + "a\n" * 30_000_000), "line 2: the text"),
    ],
    ids=range(10),
)
def test_refused_with_its_cause_within_200_mb(tmp_path, command, name, write, cause):
    write(tmp_path / name)
    done = subprocess.run(
        [sys.executable, "-m", "touchmove.tui", *command, name],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (200_000_000, 200_000_000)),
    )
    assert done.returncode == 2 and cause in done.stderr
