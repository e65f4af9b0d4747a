"""What a turn took with the pickers and pictures of release 5655450, by game.

Each is `tally` of `recorded_turns`, with every turn tapped out and the search's bound at 1,500 pages. The
pickers' adapter is benchmarks/taps/pickers.py in the repository's history.
"""

from benchmarks.taps.tally import Tally

COMPUTER_GAMES = {
    "mexica": Tally(
        turns=100, bounded=1, median_taps=10, mean_taps=11.83, median_bytes=1_253_756, mean_bytes=1_354_303
    ),
    "tikal": Tally(
        turns=100, bounded=0, median_taps=17, mean_taps=17.66, median_bytes=2_722_478, mean_bytes=2_742_439
    ),
}
SAMPLE_GAMES = {
    "mexica": Tally(
        turns=100, bounded=20, median_taps=10, mean_taps=10.29, median_bytes=1_043_696, mean_bytes=1_083_062
    ),
    "tikal": Tally(
        turns=100, bounded=8, median_taps=17.5, mean_taps=17.78, median_bytes=2_648_923, mean_bytes=2_693_451
    ),
}
