"""A board in QEMU or simavr."""

import os
import select
import subprocess

from building import need
from protocol import Host
from uno import simulator


class Board(Host):
    """Runs an image until the `with` block ends."""

    def __init__(self, board, image, *options, stderr=None):
        super().__init__()
        command = command_for(board, image, *options)
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, bufsize=0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def write(self, data):
        self.process.stdin.write(data)

    def receive(self, seconds):
        ready, _, _ = select.select([self.process.stdout], [], [], seconds)
        return os.read(self.process.stdout.fileno(), 65536) if ready else b""


def command_for(board, image, *options, serial="stdio"):
    if board == "uno":
        return [simulator(), image, *options]
    if board == "riscv":
        machine = [need("qemu-system-riscv32"), "-M", "virt", "-bios", "none"]
    else:
        machine = [need("qemu-system-arm"), "-M", "microbit"]
    return [*machine, "-display", "none", "-monitor", "none", "-serial", serial, "-kernel", image, *options]
