"""Firefox's method as a yardstick, with stock MiniLM in place of Mozilla's model."""

import statistics

import numpy as np
import onnxruntime
from tokenizers import Padding, Tokenizer

from tabkin import encoder, model_files, paths
from tabkin_mining import baselines
from tabkin_mining.describe import describe
from tests.bench.timing import timed


class BatchEncoder:
    """The same model and runtime as they are usually run: one padded batch, on all cores."""

    def __init__(self):
        self._session = onnxruntime.InferenceSession(paths.model() / model_files.WEIGHTS)
        self._tokenizer = Tokenizer.from_file(paths.model() / model_files.TOKENIZER).compile()

    def encode(self, texts):
        batch = self._tokenizer.encode_batch(texts, padding=Padding())
        ids = np.array([each.ids for each in batch])
        mask = np.array([each.attention_mask for each in batch])
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
        sums = (self._session.run(None, feed)[0] * mask[..., None]).sum(axis=1)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def seconds(entries):
    """To regroup these tabs: run the usual way, and with Tabkin's own use of the encoder."""
    pages = describe(entries, None)
    return [
        statistics.median(timed(baselines.firefox, pages, each) for _ in range(5))
        for each in (BatchEncoder(), encoder.load())
    ]
