"""Tabkin's host: all input and output around the mining."""

import os

__version__ = "0.1.0"

# Before either library loads: onnxruntime starts reporting to its maker when it is imported.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
# The matrices are small, and these libraries' threads spin while they wait.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
