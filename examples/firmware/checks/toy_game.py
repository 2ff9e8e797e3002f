"""The toy's .hex, played through an emulated micro:bit's pins, and its project in a copy."""

import os
import pty
import re
import select
import shutil
import subprocess

import pytest
from maximus_rules import FORWARDS, fewest_moves, marched

from building import FIRMWARE, ROOT
from toy import HOLD, PAUSE, TAP, TOY, Microbit, toy_cargo, toy_image

CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")
SMILE = (".....", ".#.#.", ".....", "#...#", ".###.")
TICK = (".....", "....#", "...#.", "#.#..", ".#...")


@pytest.fixture(scope="module")
def hex_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hex")
    subprocess.run([FIRMWARE / "build", "toy"], cwd=folder, check=True)
    return folder / "toy.hex"


@pytest.fixture
def board(hex_file):
    # Its time is counted in instructions, so it runs as fast as it can.
    with Microbit(hex_file, "-icount", "shift=10") as board:
        wait(board, 10)
        yield board


def wait(board, frames):
    return [board.next_frame() for _ in range(frames)][-1]


def press(board, button, frames=TAP):
    """It bounces on the way down and on the way up. Gives the picture just afterwards."""
    bounce = [True, False, True, True, False]
    for flickers, is_down, steady_frames in [(bounce, True, frames), (bounce[::-1], False, PAUSE)]:
        for flicker in flickers:
            board.set_button(button, flicker)
            board.next_frame()
        board.set_button(button, is_down)
        board.await_buttons()
        picture = wait(board, steady_frames)
    return picture


def position_in(picture):
    """Each army's country, army 1 first."""
    assert all(row[1:4].count("#") <= 1 for row in picture), picture
    return [row[1:4].index("#") for row in reversed(picture) if "#" in row[1:4]]


def picked_in(picture):
    [(army, row)] = [(army, row) for army, row in enumerate(reversed(picture), 1) if "#" in row[0] + row[4]]
    assert row[0] + row[4] == (".#" if FORWARDS[army] else "#.")
    return army


def follow_the_hints(board):
    """Returns the moves made, and the picture that ends the game."""
    position, moves = position_in(board.next_frame()), 0
    while set(position) != {2}:
        army = picked_in(press(board, "a", HOLD))
        blinked = {tuple(position_in(board.next_frame())) for _ in range(40)}
        before, position = position, marched(position, army)
        assert blinked == {tuple(before), tuple(position)}
        picture, moves = press(board, "b"), moves + 1
        assert set(position) == {2} or position_in(picture) == position
    return moves, picture


def test_hints_win_in_the_fewest_moves_and_a_harder_deal_follows(board):
    pars = []
    for _ in range(4):
        pars.append(fewest_moves(position_in(board.next_frame())))
        assert follow_the_hints(board) == (pars[-1], SMILE)
        assert press(board, "b") == wait(board, 200) == SMILE
        press(board, "a")
    assert pars == sorted(set(pars))


def test_a_refusal_an_undo_and_a_win_over_par(board):
    assert press(board, "b", HOLD) == CROSS
    dealt = wait(board, 70)
    assert picked_in(dealt if picked_in(dealt) == 2 else press(board, "a")) == 2
    assert position_in(press(board, "b")) == marched(position_in(dealt), 2)
    assert position_in(press(board, "b", HOLD)) == position_in(dealt)
    # Once round the ring, army 2 is in army 1's way at one of its stops.
    refusals = 0
    for _ in range(3):
        first, second = position_in(press(board, "b"))
        if second == (first + 1) % 3:
            before = press(board, "a")
            assert (picked_in(before), press(board, "b"), wait(board, 70)) == (1, CROSS, before)
            refusals += picked_in(press(board, "a")) == 2
    assert (refusals, follow_the_hints(board)) == (1, (3, TICK))


def test_play_draws_the_leds_and_takes_keys():
    ours, theirs = pty.openpty()

    def await_picture(wanted, seconds):
        seen = b""
        while select.select([ours], [], [], seconds)[0]:
            seen += os.read(ours, 4096)
            leds = "".join(re.findall("[●·]", seen.decode(errors="ignore"))).replace("●", "#").replace("·", ".")
            if wanted in leds:
                return True
        return False

    with subprocess.Popen([FIRMWARE / "play"], stdin=theirs, stdout=theirs) as play:
        try:
            assert await_picture("#", 300)
            os.write(ours, b"hbHBhb")
            assert await_picture("".join(SMILE), 30)
            os.write(ours, b"q")
            assert play.wait(60) == 0
        finally:
            play.terminate()


def test_a_file_that_is_no_image_is_named():
    play = subprocess.run([FIRMWARE / "play", TOY / "README.md"], capture_output=True, text=True, check=False)
    assert play.returncode != 0 and "README.md is not a firmware image" in play.stderr


def test_a_copy_outside_the_checkout_passes_its_tests_and_lints_and_builds(tmp_path, capfd):
    copy = shutil.copytree(TOY, tmp_path / "my toy", ignore=shutil.ignore_patterns("target"))
    assert not copy.is_relative_to(ROOT)
    manifest = copy / "Cargo.toml"
    manifest.write_text(manifest.read_text().replace("../../../core", str(ROOT / "core")))
    toy_cargo("fmt", "--check", project=copy)
    toy_cargo("test-on-host", "--locked", project=copy)
    toy_cargo("clippy", "--release", "--", "-D", "warnings", project=copy)
    toy_cargo("clippy", "--lib", "--tests", "--target", "host-tuple", "--", "-D", "warnings", project=copy)
    with Microbit(toy_image(copy)) as board:
        assert fewest_moves(position_in(wait(board, 10))) == 3

    main = copy / "src/main.rs"
    main.write_text(main.read_text().replace("game.obey(command)", "game.obey([command][command as usize])"))
    with pytest.raises(SystemExit):
        toy_image(copy)
    assert "undefined symbol: error_a_panic_is_possible_see_the_readme" in capfd.readouterr().err
    toy_cargo("build", "--release", "--no-default-features", project=copy)
