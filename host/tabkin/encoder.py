"""The sentence encoder, run from a folder on this machine."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from tabkin import model_files, paths
from tabkin.errors import TabkinError
from tabkin_mining.records import Matrix

MAX_TOKENS = 128
MAX_THREADS = 4


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # The runtime's own threads spin while they wait, which an idle host must not do.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(folder / model_files.WEIGHTS, options)
        self._inputs = [field.name for field in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(folder / model_files.TOKENIZER).compile()
        self._pool = ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1))

    def encode(self, texts: Sequence[str]) -> Matrix:
        # One text a run: the quantised model scales a batch as a whole, so in a batch a text's
        # vector would depend on its neighbours.
        return np.array(list(self._pool.map(self._encode, texts)), dtype=np.float32)

    def _encode(self, text: str) -> Matrix:
        tokens = self._tokenizer.encode(text, padding=None, truncation=Truncation(MAX_TOKENS))
        ids = np.array([tokens.ids], dtype=np.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        mean: Matrix = states[0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def load() -> SentenceEncoder | None:
    """The encoder, or None where its files are missing. Never downloads."""
    if not model_files.present():
        return None
    try:
        return SentenceEncoder(paths.model())
    except Exception as error:  # The runtime's errors share no base class.
        message = f"The model in {paths.model()} cannot be loaded. Run `tabkin doctor`."
        raise TabkinError(message, "model") from error
