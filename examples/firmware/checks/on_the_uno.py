"""The Uno's limit, counts that outgrow a 16-bit `usize`, and the Arduino library."""

import io
import random
import re
import subprocess
import zipfile

import pytest

from building import FIRMWARE, ROOT, desktop, image_for, need, output_of
from cases import stocks
from emulator import Board
from uno import simulator

DICE = random.Random(328)
PAST_16_BITS = 66_000


def test_the_limit_on_armies_is_named():
    done = subprocess.run([FIRMWARE / "run", "uno", "maximus"], input=b"2000\n2001\n0\n", capture_output=True, check=False)
    error = b"error: line 2, column 1: expected at most the limit of 2000 armies, found `2001`\n"
    assert (done.stdout, done.stderr, done.returncode) == (desktop("maximus", b"2000\n0\n")[0], error, 2)


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        # The cards, and the column of the error after them.
        ("triples", stocks(DICE.choices(range(1, 10), k=PAST_16_BITS))[:-3] + " x"),
        # The turtles won.
        ("turtles", f"31000\n{''.join(DICE.choices('0123456789', k=PAST_16_BITS + 3000))}\n"),
        # The lines.
        ("maximus", "\n" * PAST_16_BITS + "11\nx"),
        # Numbers that 16 bits would read as 6 and as 1.
        ("triples", "65542\n1 3 1 4 1 6\n"),
        ("turtles", "65537\n12345678901\n"),
    ],
    ids=["cards", "boxes", "lines", "stock size", "purchase"],
)
def test_counts_past_16_bits_agree_with_the_desktop(puzzle, text):
    output, messages, _ = desktop(puzzle, text.encode())
    assert max(map(int, re.findall(rb"\d+", output + messages))) > 65_535
    with Board("uno", image_for("uno")) as board:
        assert b"".join(board.job(puzzle, io.BytesIO(text.encode()))) == output + messages


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    """The zip, unpacked as the IDE does it."""
    folder = tmp_path_factory.mktemp("libraries")
    zipfile.ZipFile(re.search(r"is (.*\.zip)", output_of(FIRMWARE / "arduino-library"))[1]).extractall(folder)
    return folder


def built(sketch, libraries, folder):
    options = ["-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder", "-tools", "/usr/bin"]
    options += ["-fqbn", "arduino:avr:uno", "-libraries", libraries, "-build-path", folder]
    # Debian's core leaves this to a newer compiler than Debian's.
    options += ["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9"]
    output_of(need("arduino-builder"), *options, sketch / f"{sketch.name}.ino")
    image = folder / f"{sketch.name}.ino.elf"
    assert not re.search("malloc|panicking", output_of("avr-nm", image))
    return image


def printed(image, typed=b""):
    return subprocess.run([simulator(), image], input=typed, stdout=subprocess.PIPE, check=True).stdout


def test_the_library_has_the_projects_version(libraries):
    version = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[1]
    assert f"version={version}" in (libraries / "Ternion/library.properties").read_text().splitlines()


def test_the_count_sketch(libraries, tmp_path):
    image = built(libraries / "Ternion/examples/Count", libraries, tmp_path)
    assert printed(image) == desktop("maximus", b"500\n0\n")[0].replace(b"\n", b"\r\n")


def test_the_judge_sketch(libraries, tmp_path):
    image, typed = built(libraries / "Ternion/examples/Judge", libraries, tmp_path), b"6\n1 3 1 4 1 6\n6\n1 14\n"
    assert printed(image, typed) == b"1\r\n" + desktop("triples", typed)[1][len("error: ") : -1] + b"\r\n"


def test_every_other_function(libraries, tmp_path):
    with Board("uno", built(FIRMWARE / "checks/Everything", libraries, tmp_path)) as board:
        assert board.next_reply() == b"done\r\n", "this line of the sketch failed"
