"""Writing files that a running browser may read at any moment."""

import os
from collections.abc import Mapping
from pathlib import Path
from string import Template

from tabkin import paths


def put(file: Path, content: bytes, mode: int = 0o644) -> None:
    """Replaces the file in one step."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        partial.chmod(mode)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def fill(template: str, values: Mapping[str, str]) -> str:
    """A template of manifest/, filled with values that are already escaped for its syntax."""
    return Template((paths.bundled("manifest") / template).read_text("utf-8")).substitute(values)
