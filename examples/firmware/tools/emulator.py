"""A board in QEMU, and the host's side of the serial protocol."""

import os
import select
import subprocess

from building import fail, need

LETTERS = {"triples": b"a", "maximus": b"b", "turtles": b"c"}
BLOCK, READY, END, ESCAPE, PROMPT = 32, b"\x06", b"\x04", b"\x10", b"> "
# Seconds of silence after which the board counts as hung.
PATIENCE = 600


class Board:
    """Runs an image until the `with` block ends."""

    def __init__(self, board, image, *options):
        if board == "riscv":
            machine = [need("qemu-system-riscv32"), "-M", "virt", "-bios", "none"]
        else:
            machine = [need("qemu-system-arm"), "-M", "microbit"]
        command = [*machine, "-display", "none", "-monitor", "none", "-serial", "stdio", "-kernel", image, *options]
        self.qemu = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.received = b""
        self.has_prompted = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.qemu.kill()
        self.qemu.wait()

    def read(self, count):
        while len(self.received) < count:
            self._receive()
        data, self.received = self.received[:count], self.received[count:]
        return data

    def job(self, puzzle, source, explain=False):
        """Sends the binary file `source` as one job, and yields the lines of the reply."""
        while not self.has_prompted:
            self.has_prompted = self._next() == PROMPT
        self.qemu.stdin.write(LETTERS[puzzle].upper() if explain else LETTERS[puzzle])
        blocks = _blocks(source)
        while (reply := self._next()) != PROMPT:
            if reply == READY:
                self.qemu.stdin.write(next(blocks))
            else:
                yield reply

    def _next(self):
        """The next request for a block, prompt or line."""
        while True:
            for signal in READY, PROMPT:
                if self.received.startswith(signal):
                    return self.read(len(signal))
            if b"\n" in self.received:
                return self.read(self.received.index(b"\n") + 1)
            self._receive()

    def _receive(self):
        ready, _, _ = select.select([self.qemu.stdout], [], [], PATIENCE)
        data = os.read(self.qemu.stdout.fileno(), 65536) if ready else b""
        if not data:
            fail("the board stopped answering")
        self.received += data


def _blocks(source):
    """A block ends after a line break, after 32 bytes of input, or with the end mark."""
    block, count = b"", 0
    while byte := source.read(1):
        block += ESCAPE + byte if byte in (END, ESCAPE) else byte
        count += 1
        if count == BLOCK or byte in b"\r\n":
            yield block
            block, count = b"", 0
    yield block + END


def is_message(line):
    return line.startswith((b"note: ", b"error: "))
