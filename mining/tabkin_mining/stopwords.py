"""Words that say nothing of a page's subject.

A page is described alone, before any other is known, so rarity cannot yet pick its terms.
"""

import re

from tabkin_mining.words import HIRAGANA

_LISTS = {
    "web": "www com org net http https html htm php asp aspx jsp index amp",
    "en": """about after all also am an and any are as at be because been before being between both
        but by can could did do does each even for from get had has have he her here him his how if
        in into is it its just like ll may me more most much must my no not now of on one only or
        other our out over own re same she should since so some still such than that the their them
        then there these they this those through thus to too under up us use used using ve very vs
        was we well were what when where whether which while who why will with within without would
        you your""",
    "de": """aber alle als am auch auf aus bei bis da damit dann das dass dem den denen der des die
        dies diese diesem diesen dieser dieses durch ein eine einem einen einer eines er es für
        haben hat ich ihr ihre im ist jedoch kann keine können man mehr mit muss nach nicht noch nur
        oder sehr sein sich sie sind über um und uns unter vom von vor was welche wenn werden wie
        wir wird wurde zu zum zur""",
    "fr": """afin ainsi alors au aussi autre autres aux avec ce cela ces cet cette chaque comme
        comment dans de des donc dont du elle elles en entre est et être fait faut il ils je la le
        les leur leurs lorsque mais même ne nous ont ou où par pas peut peuvent plus pour qu que qui
        sa sans se sera ses si son sont sous sur tous tout toutes très un une vos votre vous""",
    "es": "al como con del el es esta este las lo los más para pero por su sus una",
    "it": "alla anche che dei della delle di gli nel non per più sono",
    "pt": "ao as com da das do dos em mais na não os seu sua um uma",
    "nl": "aan bij dat deze dit een het hoe je met naar niet om ook op te uit van voor wat zijn",
    "ru": """без более будет бы был была были было быть вам вас во все всех вы да для до его её ее
        если есть же за из или их как когда которые который ли между может можно мы на не него нет
        но об он она они от по под после при со так также то того только уже чем что чтобы эта эти
        этих это этого этой этом этот""",
    "zh": "一个 可以 我们 这个 这些 使用 如果 以及 没有 因为 所以 但是 就是 不是 的是 中的",
}
STOPWORDS = frozenset(" ".join(_LISTS.values()).split())
# Numbers, ids and single letters; hiragana mostly spells grammar.
NOISE = re.compile(rf"\d+|(?=(?:.*\d){{4}})\w{{8,}}|[\0-\u2fff]|[{HIRAGANA}]+|.{{32,}}")


def meaningful(word: str) -> bool:
    return word not in STOPWORDS and not NOISE.fullmatch(word)
