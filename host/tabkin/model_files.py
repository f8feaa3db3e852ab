"""The encoder's files: whether they are here, and their one download."""

import hashlib
import os
import shutil
from pathlib import Path

from tabkin import paths
from tabkin.errors import TabkinError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
SHA256 = {
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}


def present() -> bool:
    return all((paths.model() / name).is_file() for name in SHA256)


def is_custom() -> bool:
    """Whether the folder is the user's own, which Tabkin neither fills nor checks."""
    return bool(os.environ.get("TABKIN_MODEL"))


def intact() -> bool:
    """Whether the files are here and, for the stock model, match their hashes."""
    return present() and (is_custom() or {n: _digest(paths.model() / n) for n in SHA256} == SHA256)


def download() -> None:
    """Fetches the stock model unless it is here, with progress on stderr."""
    if intact():
        return
    if is_custom():
        raise TabkinError(f"{paths.model()} lacks {WEIGHTS} or {TOKENIZER}.", "model")
    from huggingface_hub import hf_hub_download

    for name in SHA256:
        try:
            cached = Path(hf_hub_download(REPOSITORY, name))
        except Exception as error:  # The hub's client raises those of several libraries.
            message = f"Could not download {REPOSITORY} ({type(error).__name__})."
            raise TabkinError(message, "model") from error
        if _digest(cached) != SHA256[name]:
            raise TabkinError(f"The download of {name} does not match its known hash.", "model")
        target = paths.model() / name
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_suffix(f".{os.getpid()}.part")
        shutil.copyfile(cached, partial)
        partial.replace(target)


def fingerprint() -> str:
    """Tells one model from another."""
    return _digest(paths.model() / WEIGHTS) if is_custom() else SHA256[WEIGHTS]


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
