import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from referee.audio.ring import Ring


@given(st.lists(st.tuples(st.integers(0, 25), st.integers(0, 25)), max_size=8), st.integers(-5, 200))
def test_it_holds_the_latest_samples_and_zeros_for_gaps_and_all_else(writes, first):
    ring, whole, stop = Ring(10), np.zeros(500, np.float32), 0
    for gap, count in writes:
        samples = np.arange(stop + 1, stop + 1 + count, dtype=np.float32)
        ring.write(stop + gap, samples)
        stop += gap + count
        whole[stop - count : stop] = samples
    whole[: max(0, stop - 10)] = 0
    assert ring.read(first, first + 200).tolist() == np.pad(whole, (5, 0))[first + 5 : first + 205].tolist()
