"""Times 4x4 with three to win: OpenSpiel's alpha-beta, then the `noughts` program named."""

import json
import statistics
import subprocess
import sys
import time

import pyspiel
from open_spiel.python.algorithms import minimax


def time_open_spiel() -> float:
    game = pyspiel.load_game("mnk", {"m": 4, "n": 4, "k": 3})
    start = time.perf_counter()
    value, _ = minimax.alpha_beta_search(game)
    seconds = time.perf_counter() - start
    assert value == 1, value
    return seconds


def time_noughts(program: str) -> float:
    """Times a whole new process, so start-up counts against it and nothing is remembered."""
    start = time.perf_counter()
    answer = subprocess.check_output([program, "analyse"], input=b"board=4x4&win=3\n")
    seconds = time.perf_counter() - start
    assert json.loads(answer)["value"] == "win", answer
    return seconds


def main() -> None:
    theirs = statistics.median(time_open_spiel() for _ in range(3))
    ours = statistics.median(time_noughts(sys.argv[1]) for _ in range(21))
    print(f"OpenSpiel {theirs:.2f} s, noughts {ours * 1000:.2f} ms: {theirs / ours:.0f} times faster")


if __name__ == "__main__":
    main()
