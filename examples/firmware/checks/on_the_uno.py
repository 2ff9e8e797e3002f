"""The Uno's limit, counts that outgrow a 16-bit `usize`, and the Arduino library."""

import io
import random
import re
import subprocess
import zipfile

import pytest
from maximus_rules import fewest_moves, marched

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


def builder(sketch, libraries, folder, board="uno"):
    options = ["-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder", "-tools", "/usr/bin"]
    options += ["-fqbn", f"arduino:avr:{board}", "-libraries", libraries, "-build-path", folder]
    # Debian's core leaves this to a newer compiler than Debian's.
    options += ["-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9"]
    return need("arduino-builder"), *options, sketch / f"{sketch.name}.ino"


def built(sketch, libraries, folder, board="uno"):
    output_of(*builder(sketch, libraries, folder, board))
    image = folder / f"{sketch.name}.ino.elf"
    assert not re.search("malloc|panicking", output_of("avr-nm", image))
    return image


def printed(image, typed=b""):
    return subprocess.run([simulator(), image], input=typed, stdout=subprocess.PIPE, check=True).stdout


def test_the_library_has_the_projects_version(libraries):
    version = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[1]
    assert f"version={version}" in (libraries / "Ternion/library.properties").read_text().splitlines()


@pytest.mark.parametrize("board", ["mega:cpu=atmega2560", "leonardo", "nano:cpu=atmega168"])
def test_another_chip_gets_a_clear_error(libraries, tmp_path, board):
    command = builder(libraries / "Ternion/examples/Count", libraries, tmp_path, board)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode and "Ternion is built for the ATmega328P" in done.stderr


@pytest.mark.parametrize("board", ["uno", "nano:cpu=atmega328"])
def test_the_count_sketch(libraries, tmp_path, board):
    image = built(libraries / "Ternion/examples/Count", libraries, tmp_path, board)
    assert printed(image) == desktop("maximus", b"500\n0\n")[0].replace(b"\n", b"\r\n")


def test_the_judge_sketch(libraries, tmp_path):
    image, typed = built(libraries / "Ternion/examples/Judge", libraries, tmp_path), b"6\n1 3 1 4 1 6\n6\n1 14\n"
    assert printed(image, typed) == b"1\r\n" + desktop("triples", typed)[1][len("error: ") : -1] + b"\r\n"


class Breadboard:
    """The game's sketch, known only by its buttons and its screen."""

    def __init__(self, process):
        self.process = process
        self.wait(500)

    def wait(self, milliseconds):
        print(f"wait {round(milliseconds * 1000)} show 0", file=self.process.stdin, flush=True)
        self.screen = [self.process.stdout.readline() for _ in range(64)]

    def press(self, country, milliseconds=80):
        low, high = (f"{level} {2 + country}" for level in ("low", "high"))
        bounce = f"{low} wait 300 {high} wait 900 {low} wait 2000 {high} wait 400"
        print(f"{bounce} {low} wait {milliseconds * 1000} {high} wait 500 {bounce}", file=self.process.stdin)
        self.wait(120)

    def position(self):
        """Army 1's bar is 37 wide, and each next is 6 narrower."""
        widths = {self.screen[8 * page + 4][43 * at : 43 * at + 42].count("#"): at for page in range(2, 7) for at in range(3)}
        return [widths[width] for width in range(37, 7, -6) if width in widths]

    def hinted(self):
        [country] = [at for at in range(3) if self.screen[60][43 * at + 5] == "#"]
        return country

    def is_inverted(self):
        return self.screen[8][0] == "#"

    def shows_the_tick(self):
        return "#" in self.screen[0][120:]


def test_the_game_sketch_is_won_by_its_hints(libraries, tmp_path):
    image = built(libraries / "Ternion/examples/Maximus", libraries, tmp_path)
    command = [simulator("breadboard"), image]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        board, pars = Breadboard(process), []
        for _ in range(3):
            dealt, position = board.screen, board.position()
            pars.append(fewest_moves(position))
            for refused in [(0, 700), *[(country,) for country in {0, 1, 2} - set(position)]]:
                board.press(*refused)
                assert board.is_inverted()
                board.wait(400)
                assert board.screen == dealt
            board.press(position[-1])
            assert board.position() == marched(position, len(position))
            board.press(0, 700)
            assert board.screen == dealt
            for _ in range(pars[-1]):
                assert not board.shows_the_tick()
                board.press(1, 700)
                top = max(army for army, country in enumerate(position, 1) if country == board.hinted())
                board.press(board.hinted())
                position = marched(position, top)
                assert board.position() == position
            assert board.shows_the_tick() and set(position) == {2}
            board.wait(1000)
            board.press(2)
        assert pars == sorted(set(pars))


def test_every_other_function(libraries, tmp_path):
    with Board("uno", built(FIRMWARE / "checks/Everything", libraries, tmp_path)) as board:
        assert board.next_reply() == b"done\r\n", "this line of the sketch failed"
