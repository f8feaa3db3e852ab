"""Tabkin's host: all input and output around the mining."""

__version__ = "0.1.0"
