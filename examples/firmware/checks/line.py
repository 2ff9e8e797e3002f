"""What a real serial line does to the firmware: pastes, lost and damaged bytes, a crash, and `send`."""

import io
import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from building import FIRMWARE, desktop, image_for, output_of
from emulator import Board, command_for
from protocol import END, GARBLED, LETTERS, PROMPT, READY

LOST = b"error: a byte was lost or damaged on the line: end the input, and send it again\n"
SAMPLES = {
    "triples": b"7\r5 6 5 6 5 6 8\r12\r13 13 13 13 13 13 1 3 2 9 3 9\r12\r1 2 1 2 1 2 3 1 4 2 5 3\r0\r",
    "maximus": b"1\r\n2\r\n3\r\n4\r\n100\r\n2000\r\n11\r\n0\r\n",
    "turtles": b"10\n2012345678901234501890123\n",
}


def lines_until_prompt(board):
    return [reply for reply in iter(board.next_reply, PROMPT) if reply not in (READY, b"\n")]


def answers(puzzle, data):
    return desktop(puzzle, data)[0].splitlines(True)


def assert_still_works(board):
    assert list(board.job("maximus", io.BytesIO(b"11\n0\n"))) == [b"15995\n"]


@pytest.mark.parametrize("name", ["microbit", "microbit-c", "uno"])
def test_a_paste_that_ignores_the_pacing_is_answered(name):
    with Board(name, image_for(name)) as board:
        board.await_prompt()
        for puzzle, sample in SAMPLES.items():
            board.write(LETTERS[puzzle] + sample + END)
            assert lines_until_prompt(board) == answers(puzzle, sample)


def test_a_paste_that_overruns_the_uno_gets_right_answers_and_then_an_error():
    paste = "".join(f"{armies}\n" for armies in range(1000, 1100)).encode() + b"0\n"
    with Board("uno", image_for("uno")) as board:
        board.await_prompt()
        board.write(b"b" + paste)
        lines = [reply for reply in iter(board.next_reply, LOST) if reply != READY]
        assert 10 < len(lines) < 100 and lines == answers("maximus", paste)[: len(lines)]
        board.write(END)
        assert lines_until_prompt(board) == []
        assert_still_works(board)


# The letter, a digit, a line break and the end mark.
@pytest.mark.parametrize("index", [1, 4, 6, 9])
def test_a_damaged_byte_is_an_error_on_the_uno(index):
    with Board("uno", image_for("uno"), str(index)) as board:
        assert list(board.job("maximus", io.BytesIO(b"2\n10\n0\n"))) == [LOST]
        assert_still_works(board)


class NoisyBoard(Board):
    """Flips one bit of one byte, in a way that no UART can flag."""

    def __init__(self, name, image, direction=None, index=0, bit=0):
        super().__init__(name, image)
        self.flip, self.counts = (direction, index, bit), {"to": 0, "from": 0}

    def garbled(self, way, data):
        direction, index, bit = self.flip
        start, self.counts[way] = self.counts[way], self.counts[way] + len(data)
        return bytes(byte ^ ((way, at) == (direction, index)) << bit for at, byte in enumerate(data, start))

    def write(self, data):
        super().write(self.garbled("to", data))

    def receive(self, seconds):
        # Once the board has spoken, a second's silence means that it waits.
        return self.garbled("from", super().receive(min(seconds, 1) if self.counts["from"] else seconds))


@pytest.mark.parametrize("name", ["microbit", "microbit-c", "uno"])
def test_a_flipped_bit_in_either_direction_is_never_a_wrong_answer(name):
    image, text, right = image_for(name), b"11\n0", [b"15995\n"]
    with NoisyBoard(name, image) as board:
        assert list(board.job("maximus", io.BytesIO(text))) == right

    def reply(flip):
        with NoisyBoard(name, image, *flip) as noisy:
            try:
                return list(noisy.job("maximus", io.BytesIO(text)))
            except SystemExit:
                return None

    flips = [(way, index, index % 3) for way, count in board.counts.items() for index in range(count)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(reply, flips))
    assert all(lines in (right, [GARBLED], None) for lines in replies), replies
    # The letter and the input's digits one way, and the answer's digits and the checksums the other.
    assert replies.count([GARBLED]) >= 4 + 9


@pytest.mark.parametrize("name", ["microbit", "microbit-c"])
def test_the_uarts_error_flag_is_an_error_on_the_microbit(name, tmp_path):
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(tmp_path / "monitor"))
        listener.listen()
        listener.settimeout(60)
        with Board(name, image_for(name), "-qmp", f"unix:{tmp_path}/monitor") as board, listener.accept()[0] as monitor:
            board.await_prompt()
            board.write(b"b2\n")
            assert [board.next_reply() for _ in range(3)] == [READY, b"7\n", READY]
            # For a break, QEMU sets the overrun flag.
            monitor.sendall(json.dumps({"execute": "qmp_capabilities"}).encode())
            monitor.sendall(json.dumps({"execute": "chardev-send-break", "arguments": {"id": "serial0"}}).encode())
            assert board.next_reply() == LOST
            board.write(b"3\n0\n" + END)
            assert lines_until_prompt(board) == []
            assert_still_works(board)


@pytest.mark.parametrize("name", ["microbit", "microbit-c"])
def test_a_hard_fault_is_an_error_and_the_board_restarts(name, tmp_path):
    image, broken = image_for(name), tmp_path / "broken.bin"
    output_of("arm-none-eabi-objcopy", "-O", "binary", image, broken)
    start = int(re.search(r"(\w+) t .*Hand::take_perfect", output_of("arm-none-eabi-nm", "-C", image))[1], 16)
    flash, undefined_instruction = broken.read_bytes(), b"\x00\xde"
    broken.write_bytes(flash[:start] + undefined_instruction + flash[start + 2 :])
    with Board(name, broken) as board:
        lines = list(board.job("triples", io.BytesIO(b"6\n1 3 1 4 1 6\n0\n")))
        assert lines == [b"error: the board crashed, and restarts\n"]
        assert_still_works(board)


def send(*arguments, data=b""):
    done = subprocess.run([sys.executable, FIRMWARE / "send", *arguments], input=data, capture_output=True, check=False)
    return done.stdout, done.stderr, done.returncode


def test_send_paces_a_file_on_a_pseudo_terminal(tmp_path):
    with subprocess.Popen(command_for("microbit", image_for("microbit"), serial="pty"), stdout=subprocess.PIPE) as qemu:
        try:
            port = re.search(rb"/dev/\S+", qemu.stdout.readline())[0].decode()
            queries = tmp_path / "queries.txt"
            queries.write_text("".join(f"{armies}\r\n" for armies in range(4900, 5000)) + "0\r\n", "utf-16")
            assert send(port, "maximus", queries) == desktop("maximus", queries.read_bytes())
            # A job that someone has left half done.
            with open(port, "wb", buffering=0) as line:
                line.write(b"a6\n1 2")
            assert send(port, "turtles", data=b"2\n44\n") == desktop("turtles", b"2\n44\n")
            _, messages, status = send(port, "maximus", "--explain", data=b"3\n0\n")
            assert status == 2 and b"its firmware can't do this job" in messages
        finally:
            qemu.kill()


def test_send_names_a_port_that_is_missing(tmp_path):
    _, messages, status = send(str(tmp_path / "absent"), "maximus")
    assert status == 2 and messages.startswith(b"error: ") and b"absent" in messages
