"""Sound as an array of samples."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]  # Mono, from -1 to 1.
