"""What only the Uno needs: a simulator, and the Arduino library."""

import re
import shutil
import subprocess
from pathlib import Path

from building import AVR, FIRMWARE, OUTPUT, ROOT, cargo, fail, need

ONLY_FOR_ITS_CHIP = """#ifndef __AVR_ATmega328P__
#error "Ternion is built for the ATmega328P: choose an Uno, a Nano or a Pro Mini with that chip"
#else
{}
#endif
"""


def simulator(name: str = "simulator") -> Path:
    """Builds a program that joins simavr to standard input and output: its serial port, or a `breadboard`."""
    source, program = FIRMWARE / f"uno/{name}.c", OUTPUT / f"uno-{name}"
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        OUTPUT.mkdir(exist_ok=True)
        libraries = ["-isystem", "/usr/include/simavr", "-lsimavrparts", "-lsimavr"]
        command = [need("cc"), "-O2", "-Wall", "-Wextra", source, *libraries, "-o", program]
        if subprocess.run(command, check=False).returncode:
            fail("the simulator did not build. On Debian or Ubuntu: sudo apt install libsimavr-dev libelf-dev")
    return program


def arduino_library() -> Path:
    """Writes the library's folder, and beside it the zip that the Arduino IDE installs."""
    # As assembly, which every Arduino IDE builds. Debian's can't link a precompiled library.
    assembly = OUTPUT / AVR / "ternion.S"
    options = ["--package", "ternion-capi", "--features", "prove-no-panic", "--", f"--emit=asm={assembly}"]
    if cargo("rustc", AVR, *options).returncode:
        fail("the library did not build")
    folder: Path = OUTPUT / "arduino/Ternion"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(FIRMWARE / "uno/library", folder)
    (folder / "src").mkdir()
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copy(ROOT / "core/capi/ternion.h", folder / "src")
    # Rust's names have dollar signs, at which the AVR assembler ends a line.
    source = re.sub(r"_ZN[\w.$]+", lambda name: name[0].replace("$", "_"), assembly.read_text())
    (folder / "src/ternion.S").write_text(ONLY_FOR_ITS_CHIP.format(source))
    shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    return folder
