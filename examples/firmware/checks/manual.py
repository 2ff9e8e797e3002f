"""The snippets in docs/firmware.md, built as they stand."""

import re
import shutil
import subprocess

import pytest

from building import ARM, FIRMWARE, ROOT, desktop, environment_for
from emulator import Board

MANUAL = (ROOT / "docs/firmware.md").read_text()


def snippet(language, having=""):
    [text] = [text for text in re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL) if having in text]
    return text


def run(folder, *command):
    return subprocess.check_output(command, cwd=folder, env=environment_for(ARM), text=True)


@pytest.mark.parametrize("having", ["print_count", "scramble"])
def test_the_rust_snippets_build_for_a_cortex_m0(tmp_path, having):
    package = '[package]\nname = "snippet"\nedition = "2024"\n[lib]\npath = "lib.rs"\n'
    (tmp_path / "Cargo.toml").write_text(package + snippet("toml").replace("path/to/ternion", str(ROOT)))
    (tmp_path / "lib.rs").write_text(snippet("rust", having))
    shutil.copy(ROOT / "Cargo.lock", tmp_path)
    run(tmp_path, "cargo", "clippy", "--quiet", "--target", ARM, "--", "-D", "warnings")
    if having == "scramble":
        with open(tmp_path / "lib.rs", "a") as source:
            source.write("#[test] fn wins_at_par() { assert_eq!(play(7), Ok(true)); }")
        assert "1 passed" in run(tmp_path, "cargo", "test", "--lib", "--quiet")


def test_the_c_snippets_make_a_firmware_and_keep_its_library_fresh(tmp_path):
    (tmp_path / "Makefile").write_text(snippet("make"))
    (tmp_path / "main.c").write_text(snippet("c", "ternion_maximus_count"))
    for name in "board.c", "board.h", "microbit.ld":
        shutil.copy(FIRMWARE / "c" / name, tmp_path)
    run(tmp_path, "make", f"TERNION={ROOT}")
    with Board("microbit", tmp_path / "firmware.elf") as board:
        assert board.next_reply() == desktop("maximus", b"100\n0\n")[0]
    again = run(tmp_path, "make", f"TERNION={ROOT}")
    assert "cargo build" in again and "arm-none-eabi-gcc" not in again

    (tmp_path / "main.c").write_text(snippet("c", "scramble"))
    run(tmp_path, "make", f"TERNION={ROOT}")
    with Board("microbit", tmp_path / "firmware.elf") as board:
        assert re.fullmatch(rb"[012]{20}\n", board.next_reply())

    counts = "volatile char level = '3'; void serve(void) { uart_put(++level); uart_put(10); for (;;) {} }"
    (tmp_path / "main.c").write_text(f'#include "board.h"\n{counts}')
    run(tmp_path, "make", f"TERNION={ROOT}")
    with Board("microbit", tmp_path / "firmware.elf") as board:
        assert board.next_reply() == b"4\n"


def test_the_commands_for_real_boards_give_their_files(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    run(tmp_path, "sh", "-ec", snippet("sh", "build microbit"))
    for name in "microbit.hex", "uno.hex":
        assert (tmp_path / name).read_text().startswith(":")
