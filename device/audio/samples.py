"""The form of all sound on its way to the recogniser: 16-bit mono samples, 16,000 to the second."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
BLOCK_SECONDS = 0.02  # A sound card hands over this much at a time.

Samples = NDArray[np.int16]
