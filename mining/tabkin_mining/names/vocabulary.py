"""Which words can carry a name, and when two spellings are one word."""

import re
import unicodedata
from functools import lru_cache

from tabkin_mining.stopwords import meaningful

# Headline words: they recur across titles on any subject, and never belong in a name.
_FILLER = """
    best top ultimate complete essential latest easy simple quick great good cheap official perfect
    beginner beginners guide guides tips tricks ways things tutorial introduction intro overview
    explained understanding getting started know need make makes making find see try let welcome
    untitled loading results result page pages related common various miscellaneous via versus etc
    every everything really actually down off near during against around behind beyond inside
    anywhere anyone anything someone something
    don doesn isn didn won aren takes take gets goes look looking want pdf docx xlsx pptx
    beste besten bester einfach einfache tipps anleitung einführung einige andere weitere warum wo
    wer ohne gegen beim ins seine ihren mein meine dein deine suche selber machen
    meilleur meilleure meilleurs meilleures facile conseils astuces pourquoi quel quelle quels
    quelles quoi faire chez vers mon ma mes ton ta tes nos notre combien quand
    mejor mejores cómo qué guía dónde migliori migliore come cosa melhores melhor
    zoeken mijn jouw uw onze als tot er hier waarom welke wie kan wordt
    лучшие лучший лучших лучшая топ где почему зачем сколько какой какие какая куда свой своими
    руками через про обзор советы инструкция поиск купить сделать выбрать простой
    作り方 使い方 選び方 始め方
"""
# Too vague alone, but at home in a phrase that recurs: "New York", "Online banking".
_VAGUE = """
    new home online free web site website search sign log login account official review reviews
    list part step day days year years time first last next high big small long world future role
    impact example examples question questions information info general basic basics advanced
    set setting up add edit view open create creating help work works working topic thread
    note notes draft document discussion
    january february march april june july august september october november december
    recent today buy watch feature features update updates sample old results
    neue neuen neu nouveau nouvelle nieuwe новый новые
"""
FILLER = frozenset(_FILLER.split())
VAGUE = frozenset(_VAGUE.split())
# Chinese has no spaces, so its grammar and headline words are cut out of the text.
HAN_FILLER = re.compile(
    "为什么|怎么样|怎么|怎样|如何|什么|哪些|哪个|哪里|可以|使用|以及|或者|关于|一个|一些|其他|其它"
    "|相关|简介|介绍|入门|教程|指南|推荐|最新|最好|最佳|大全|详解|方法|首页|搜索|検索|入門|紹介"
    "|解説|徹底|一覧|人気|簡単|初心者|(?<!目)的|(?<![共饱总暖])和(?![平食歌风])|(?<!参)与|[或吗呢]|^用(?![户户途语品])"
)
ADJECTIVE = re.compile(
    r"(?:al|ic|ive|less|ous|able|ed|ern|ly|(?:isch|lich|ig|iert)e[mnrs]?|[ыио]й|[аяоеы][яех])$"
)
ENDING = re.compile(
    r"(?<=\w{3})(?:ies|ing|es|(?<!s)s|[ey])$|(?<=\w{4})en$"
    r"|(?<=\w{3})(?:ами|ями|ого|ому|ый|ий|ая|ое|ые|ых|ой|ом|ов|ах|ях|ам|ей|ия|ии|ию|[аеиуыьюя])$"
)


@lru_cache(maxsize=1 << 13)
def is_filler(word: str) -> bool:
    """Whether a lower-case word is grammar or padding. Small numbers are not: "Windows 11"."""
    if word.isdecimal():
        return len(word) > 3
    return word in FILLER or not meaningful(word)


def is_vague(word: str) -> bool:
    return word in VAGUE or word.isdecimal() or len(word) == 1


def stem(word: str) -> str:
    """A lower-case word without its commonest endings, so that "flight" counts as "flights"."""
    return ENDING.sub("", unicodedata.normalize("NFKC", word))
