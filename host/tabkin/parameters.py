"""The model that ships with Tabkin. `python -m tabkin.training` makes it."""

import json
from functools import cache
from pathlib import Path

from tabkin_mining.model import Model

FILE = Path(__file__).with_name("parameters.json")


@cache
def shipped() -> Model:
    return Model.from_data(json.loads(FILE.read_bytes()))
