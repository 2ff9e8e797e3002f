"""Runs a program, and prints its stack after a time on the processor. The arguments are Python's own for it."""

import os
import runpy
import signal
import sys
import threading
import traceback
from types import FrameType


def stop(_: int, frame: "FrameType | None") -> None:
    # A program that recurses deeply does its work in a thread, which the main one only waits for.
    others = [top for thread, top in sys._current_frames().items() if thread != threading.get_ident()]
    print("ternion: stopped", file=sys.stderr)
    # The whole of a recursion that never ends would take too long to print.
    traceback.print_stack(others[0] if others else frame, limit=500)
    sys.stderr.flush()
    os._exit(1)


signal.signal(signal.SIGPROF, stop)
signal.setitimer(signal.ITIMER_PROF, int(os.environ["TERNION_STOP_AFTER"]) / 1000)
if sys.argv[1] == "-m":
    runpy.run_module(sys.argv[2], run_name="__main__")
else:
    runpy.run_path(sys.argv[1], run_name="__main__")
