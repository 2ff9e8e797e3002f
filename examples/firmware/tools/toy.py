"""The toy's image, and a micro:bit in QEMU whose buttons and LEDs are reached through its pins."""

import socket
import subprocess
from pathlib import Path
from typing import Self

from building import ARM, FIRMWARE, OUTPUT, environment_for, fail, need

TOY = FIRMWARE / "toy"
CHIP = "/machine/nrf51"
BUTTON_PINS = {"a": 17, "b": 26}
ROW_PINS, FIRST_COLUMN_PIN = (13, 14, 15), 4
# The row and the column that each LED is wired between, from the board's schematic.
WIRING = (
    ((0, 0), (1, 3), (0, 1), (1, 4), (0, 2)),
    ((2, 3), (2, 4), (2, 5), (2, 6), (2, 7)),
    ((1, 1), (0, 8), (1, 2), (2, 8), (1, 0)),
    ((0, 7), (0, 6), (0, 5), (0, 4), (0, 3)),
    ((2, 2), (1, 6), (2, 0), (1, 5), (2, 1)),
)
# In frames of 6 ms.
TAP, HOLD, PAUSE = 10, 110, 8

# Five rows from the top, in which `#` is lit and `.` is dark.
Picture = tuple[str, ...]


def toy_cargo(*arguments: str, project: Path = TOY) -> None:
    environment = environment_for(ARM) | {"CARGO_TARGET_DIR": str(OUTPUT / "toy")}
    command = ["cargo", "--quiet", *arguments]
    if subprocess.run(command, cwd=project, env=environment, stdin=subprocess.DEVNULL, check=False).returncode:
        fail(f"`cargo {arguments[0]}` failed in {project}")


def toy_image(project: Path = TOY) -> Path:
    toy_cargo("build", "--release", "--locked", project=project)
    image: Path = OUTPUT / "toy" / ARM / "release/maximus-toy"
    return image


def write_hex(image: Path, file: Path) -> Path:
    if subprocess.run([need("arm-none-eabi-objcopy"), "-O", "ihex", image.resolve(), file], check=False).returncode:
        fail(f"{image} is not a firmware image")
    return file


class Microbit:
    """Runs a .hex file until the `with` block ends."""

    def __init__(self, hex_file: Path, *options: str) -> None:
        self.pins, theirs = socket.socketpair()
        # With so little room, the chip waits for us and is never a frame ahead.
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        self.pins.settimeout(60)
        self.changes = self.pins.makefile()
        # The chip may set its columns high before QEMU starts to report.
        self.high = {FIRST_COLUMN_PIN + column for column in range(9)}
        self.unanswered = 0
        self._ask(f"irq_intercept_out {CHIP}")
        for button in BUTTON_PINS:
            self.set_button(button, is_down=False)
        command = [need("qemu-system-arm"), "-M", "microbit", "-accel", "tcg", "-nodefaults", "-display", "none"]
        command += ["-chardev", f"socket,id=qtest,fd={theirs.fileno()}", "-qtest", "chardev:qtest", "-qtest-log", "none"]
        # A comma in an option's value is written twice.
        command += ["-device", f"loader,file={str(hex_file).replace(',', ',,')}", *options]
        with theirs:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.changes.close()
        self.pins.close()

    def set_button(self, button: str, is_down: bool) -> None:
        self._ask(f"set_irq_in {CHIP} unnamed-gpio-in {BUTTON_PINS[button]} {int(not is_down)}")

    def await_buttons(self) -> None:
        """Lets frames pass until the pins are as they were set. The chip runs on while QEMU gets round to that."""
        while self.unanswered:
            self.next_frame()

    def next_frame(self) -> Picture:
        """The LEDs that were lit during one scan of the rows."""
        lit: set[tuple[int, int]] = set()
        while True:
            pin, is_high = self._next_change()
            if pin == ROW_PINS[-1] and not is_high:
                return tuple("".join("#" if led in lit else "." for led in row) for row in WIRING)
            rows = [row for row, row_pin in enumerate(ROW_PINS) if row_pin in self.high]
            lit |= {(row, column) for row in rows for column in range(9) if FIRST_COLUMN_PIN + column not in self.high}

    def stop_watching(self) -> None:
        """Lets QEMU run on, since it answers nobody else while it waits for us."""
        self.pins.shutdown(socket.SHUT_RDWR)

    def _ask(self, command: str) -> None:
        self.pins.sendall(f"{command}\n".encode())
        self.unanswered += 1

    def _next_change(self) -> tuple[int, bool]:
        while (line := self.changes.readline()).startswith("OK"):
            self.unanswered -= 1
        if not line.startswith("IRQ"):
            fail(f"QEMU gave no pins: {line.strip() or 'it has stopped'}")
        _, edge, number = line.split()
        pin, is_high = int(number), edge == "raise"
        (self.high.add if is_high else self.high.discard)(pin)
        return pin, is_high
