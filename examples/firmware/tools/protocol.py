"""The host's side of the serial protocol, on any line."""

import os
import sys
from abc import ABC, abstractmethod
from binascii import crc_hqx
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from building import fail

LETTERS = {"triples": b"a", "maximus": b"b", "turtles": b"c"}
BLOCK, READY, END, ESCAPE, PROMPT = 32, b"\x06", b"\x04", b"\x10", b"> "
ENQUIRY = b"\x05"
# What a board says of itself, which is why its checksums differ.
FAULTS = b"error: a byte was lost", b"error: the board crashed"
GARBLED = b"error: the checksums differ, so no answer is shown: a byte was garbled on the line, or the firmware is old\n"
# Seconds. A board that only discards its input answers well within this.
SILENCE = 2


class Host(ABC):
    """Gives a board one job after another."""

    # Seconds of silence after which the board counts as hung.
    patience: float = 600

    def __init__(self) -> None:
        self.received = b""
        self.has_prompted = False
        self.sent_sum = self.read_sum = 0

    @abstractmethod
    def write(self, data: bytes) -> None:
        """Sends at once."""

    @abstractmethod
    def receive(self, seconds: float) -> bytes:
        """What arrives first, or nothing if the time runs out."""

    def read(self, count: int) -> bytes:
        while len(self.received) < count:
            self._wait()
        data, self.received = self.received[:count], self.received[count:]
        self.read_sum = crc_hqx(data, self.read_sum)
        return data

    def next_reply(self) -> bytes:
        """The next request for a block, prompt or line."""
        while True:
            for signal in READY, PROMPT:
                if self.received.startswith(signal):
                    return self.read(len(signal))
            if b"\n" in self.received:
                return self.read(self.received.index(b"\n") + 1)
            self._wait()

    def await_prompt(self) -> None:
        while not self.has_prompted:
            self.has_prompted = self.next_reply() == PROMPT

    def job(self, puzzle: str, source: BinaryIO, explain: bool = False) -> Iterator[bytes]:
        """Sends `source` as one job, and yields the lines of the reply once the checksums have vouched for them."""
        self.await_prompt()
        self._compare_checksums()
        lines = list(self._exchange(LETTERS[puzzle].upper() if explain else LETTERS[puzzle], source))
        if self._compare_checksums():
            yield from lines
        else:
            yield next((line for line in lines if line.startswith(FAULTS)), GARBLED)

    def _compare_checksums(self) -> bool:
        """Whether the board's are ours. Both sides then start afresh."""
        self._send(ENQUIRY)
        ours = self.sent_sum.to_bytes(2, "big") + self.read_sum.to_bytes(2, "big")
        self.sent_sum = self.read_sum = 0
        theirs = self.read(len(ours))
        self.has_prompted = False
        self.await_prompt()
        return theirs == ours

    def _send(self, data: bytes) -> None:
        self.sent_sum = crc_hqx(data, self.sent_sum)
        self.write(data)

    def _exchange(self, letter: bytes, source: BinaryIO) -> Iterator[bytes]:
        self._send(letter)
        blocks, is_sent, line = _blocks(source), False, b""
        while (reply := self.next_reply()) != PROMPT:
            if reply == READY:
                if not is_sent:
                    block, is_sent = next(blocks)
                    self._send(block)
                elif self._falls_silent():
                    # After a loss a board asks once too often, or has lost the end mark itself.
                    self._send(END)
            elif reply != b"\n":
                yield (line := reply)
        if not is_sent and not is_message(line):
            yield b"error: the board restarted, or its firmware can't do this job\n"

    def _falls_silent(self) -> bool:
        self.received = self.received or self.receive(SILENCE)
        return not self.received

    def _wait(self) -> None:
        data = self.receive(self.patience)
        if not data:
            fail("the board stopped answering, or a garbled byte left each side waiting for the other")
        self.received += data


def _blocks(source: BinaryIO) -> Iterator[tuple[bytes, bool]]:
    """Each block, and whether it is the last. One ends after a line break or 32 bytes of input."""
    block, count = b"", 0
    while byte := source.read(1):
        block += ESCAPE + byte if byte in (END, ESCAPE) else byte
        count += 1
        if count == BLOCK or byte in b"\r\n":
            yield block, False
            block, count = b"", 0
    yield block + END, True


def is_message(line: bytes) -> bool:
    return line.startswith((b"note: ", b"error: "))


def show(lines: Iterable[bytes]) -> int:
    """Prints a reply as `ternion solve` would, and returns the exit status that it would have."""
    status = 0
    try:
        for line in lines:
            stream = sys.stderr if is_message(line) else sys.stdout
            stream.buffer.write(line)
            stream.flush()
            status = 2 if line.startswith(b"error: ") else status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return status
