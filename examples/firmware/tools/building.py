"""Builds the images, and says how to get whatever is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

FIRMWARE = Path(__file__).resolve().parent.parent
ROOT = FIRMWARE.parent.parent
OUTPUT = ROOT / "target"
ARM, RISCV, AVR = "thumbv6m-none-eabi", "riscv32imac-unknown-none-elf", "avr-none"

PACKAGES = {
    "qemu-system-arm": "qemu-system-arm",
    "qemu-system-riscv32": "qemu-system-misc (qemu-system-riscv from QEMU 10 on)",
    "arm-none-eabi-gcc": "gcc-arm-none-eabi",
    "arm-none-eabi-nm": "gcc-arm-none-eabi",
    "arm-none-eabi-size": "gcc-arm-none-eabi",
    "arm-none-eabi-objcopy": "gcc-arm-none-eabi",
    "avr-gcc": "gcc-avr avr-libc",
    "avr-objcopy": "gcc-avr avr-libc",
    "arduino-builder": "arduino-builder arduino-core-avr",
    "cc": "gcc",
    "make": "make",
}


def fail(message):
    print(f"error: {message}", file=sys.stderr)
    sys.exit(2)


def need(program):
    if not shutil.which(program):
        fail(f"{program} is missing. On Debian or Ubuntu: sudo apt install {PACKAGES[program]}")
    return program


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=ROOT).stdout.strip()


def environment_for(target):
    """The environment in which cargo finds `core` for the target."""
    if not shutil.which("rustc"):
        fail("Rust is missing. Get it from https://rustup.rs")
    environment = dict(os.environ, CARGO_TARGET_DIR=str(OUTPUT))
    if target == AVR:
        # rustup has no such target, so building it is the only way.
        need("avr-gcc")
        # Or rustc warns of each option that an old avr-gcc lacks.
        environment["RUSTC_LOG"] = "error"
        if subprocess.run([FIRMWARE / "add-target", AVR], stdin=subprocess.DEVNULL).returncode:
            fail("Rust's core library did not build for AVR")
    found = subprocess.run([FIRMWARE / "sysroot", target], stdout=subprocess.PIPE, text=True)
    if found.returncode:
        sys.exit(found.returncode)
    sysroot = found.stdout.strip()
    environment["CARGO_ENCODED_RUSTFLAGS"] = f"--sysroot={sysroot}" + "\x1f-Ctarget-cpu=atmega328p" * (target == AVR)
    return environment


def cargo(verb, target, *arguments, **options):
    profile = "avr" if target == AVR else "firmware"
    command = ["cargo", verb, "--locked", "--quiet", "--profile", profile, "--target", target, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment_for(target), stdin=subprocess.DEVNULL, **options)


def rust_image(name, feature=None):
    """Builds one of the package's binaries, with the proof that it can't panic."""
    target = {"riscv": RISCV, "uno": AVR}.get(name, ARM)
    features = f"{feature or name},prove-no-panic"
    if cargo("build", target, "--package", "ternion-firmware", "--bin", name, "--features", features).returncode:
        fail("the image did not build")
    return OUTPUT / target / ("avr/uno.elf" if target == AVR else f"firmware/{name}")


def c_image():
    need("arm-none-eabi-gcc")
    make = [need("make"), "--silent", "-C", FIRMWARE / "c"]
    if subprocess.run(make, env=environment_for(ARM), stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        fail("the image did not build")
    return OUTPUT / "c-firmware/microbit.elf"


def image_for(board, explain=False):
    return c_image() if board == "microbit-c" else rust_image(board, board + ",explain" * explain)


def desktop(puzzle, data, *flags):
    """What `ternion solve` gives: its output, its messages and its exit status."""
    done = subprocess.run([OUTPUT / "debug/ternion", "solve", puzzle, *flags], input=data, capture_output=True)
    return done.stdout, done.stderr, done.returncode


def build_desktop():
    subprocess.run(["cargo", "build", "--locked", "--quiet", "--target-dir", OUTPUT], cwd=ROOT, check=True)
