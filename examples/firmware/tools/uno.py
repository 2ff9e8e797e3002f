"""What only the Uno needs: a simulator, and the Arduino library."""

import shutil
import subprocess
from pathlib import Path

from building import AVR, FIRMWARE, OUTPUT, ROOT, cargo, fail, need


def simulator() -> Path:
    """Builds the program that joins simavr's serial port to standard input and output."""
    source, program = FIRMWARE / "uno/simulator.c", OUTPUT / "uno-simulator"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        OUTPUT.mkdir(exist_ok=True)
        command = [need("cc"), "-O2", "-Wall", "-Wextra", source, "-lsimavr", "-o", program]
        if subprocess.run(command, check=False).returncode:
            fail("the simulator did not build. On Debian or Ubuntu: sudo apt install libsimavr-dev libelf-dev")
    return program


def arduino_library() -> Path:
    """Writes the library's folder, and beside it the zip that the Arduino IDE installs."""
    if cargo("build", AVR, "--package", "ternion-capi", "--features", "prove-no-panic").returncode:
        fail("the library did not build")
    folder: Path = OUTPUT / "arduino/Ternion"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(FIRMWARE / "uno/library", folder)
    (folder / "src/atmega328p").mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copy(ROOT / "core/capi/ternion.h", folder / "src")
    # Only our own object: a sketch has the compiler's routines already, in forms made for this chip.
    archive, library = OUTPUT / AVR / "avr/libternion_capi.a", folder / "src/atmega328p/libternion.a"
    members = subprocess.check_output([need("avr-ar"), "t", archive], text=True).split()
    shutil.copy(archive, library)
    subprocess.check_call(["avr-ar", "ds", library, *(name for name in members if not name.startswith("ternion_"))])
    shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    return folder
