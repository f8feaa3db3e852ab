"""Toby's export: lists of cards."""

from typing import Any

from tabkin.collection import Collection, Link, Task
from tabkin.formats import values


class Card(values.Shape):
    url: str = ""
    title: str = ""
    custom_title: str = ""


class Cards(values.Shape):
    title: str = ""
    cards: tuple[Card, ...] = ()


class Document(values.Shape):
    lists: list[Cards]


def parse(value: Any) -> Collection:
    return Collection([_task(cards) for cards in values.convert(value, Document).lists])


def _task(cards: Cards) -> Task:
    return Task(cards.title, [Link(c.url, c.custom_title or c.title) for c in cards.cards])
