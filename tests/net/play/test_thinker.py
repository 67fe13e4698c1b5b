import os
import subprocess
import sys
from pathlib import Path

import pytest

from net.play.thinker import think

QUITS_MID_THOUGHT = """
import os, time
from net.play.thinker import think
think(os.getpid).result()
think(time.sleep, 600)
time.sleep(0.2)
"""


def test_bots_think_in_a_process_of_their_own_which_is_replaced_if_it_dies():
    first = think(os.getpid).result(60)
    with pytest.raises((EOFError, OSError)):
        think(os._exit, 1).result(60)
    assert think(os.getpid).result(60) not in (first, os.getpid())
    assert first != os.getpid()


def test_quitting_mid_thought_neither_waits_for_it_nor_leaves_its_process():
    # A child that lived on would keep the captured output open, and this would time out.
    root = Path(__file__).parents[3]
    result = subprocess.run(
        [sys.executable, "-c", QUITS_MID_THOUGHT], cwd=root, capture_output=True, timeout=60
    )
    assert (result.returncode, result.stderr) == (0, b"")
