"""Text to words, in any script."""

import re
import unicodedata

HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002ffff"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"
THAI_TO_KHMER = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3"
UNSPACED = HAN + HIRAGANA + KATAKANA + THAI_TO_KHMER
# `\w` leaves out the vowel signs of Indic, Hebrew and Arabic script, which would cut words apart.
MARKS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
TOKEN = re.compile(
    rf"([{HAN}]+|[{HIRAGANA}]+|[{THAI_TO_KHMER}]+)|([{KATAKANA}]+|(?:[^\W_{UNSPACED}]|[{MARKS}])+)"
)


def words(text: str) -> list[str]:
    """Lower-case words. Scripts that are written without spaces give overlapping pairs."""
    found: list[str] = []
    for run, word in TOKEN.findall(unicodedata.normalize("NFKC", text).lower()):
        if len(run) > 2:
            found.extend(run[start : start + 2] for start in range(len(run) - 1))
        else:
            found.append(run or word)
    return found
