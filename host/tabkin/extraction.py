"""A page's main text, from its HTML."""

import trafilatura

# trafilatura has no timeout, so its input is bounded instead.
MAX_HTML = 1_000_000
MAX_TEXT = 20_000


def extract(html: str | bytes) -> str:
    text = trafilatura.extract(html[:MAX_HTML], fast=True, include_comments=False)
    return (text or "")[:MAX_TEXT]
