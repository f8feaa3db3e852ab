import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabkin_mining.describe import describe
from tabkin_mining.names import name_tasks
from tabkin_mining.records import Entry
from tests.support.browsing import TOPICS


def pages(*lines):
    """Each line is a site, a space and a title."""
    pairs = [line.split(" ", 1) for line in lines]
    return describe([Entry(f"https://{s}/{n}", title) for n, (s, title) in enumerate(pairs)], None)


def name_of(own, **options):
    return name_tasks({"task": own}, **options)["task"]


SOURDOUGH = pages(
    "baking.example Sourdough Starter Recipe | Baking",
    "forum.example Why is my sourdough starter not rising? - Forum",
    "video.example (3) How to feed a starter - Video",
)
HEADPHONES = pages(
    "shop.example Shop.com: Sony WH-1000XM5 Wireless Headphones",
    "shop.example Shop.com : noise cancelling headphones",
    "tests.example The 6 Best Noise Cancelling Headphones of 2025",
)
NAMED = {
    "Lisbon trip": [
        "a.example Planning a Lisbon trip: what to book first",
        "b.example Cheap flights to Lisbon",
        "c.example Our Lisbon trip in pictures",
    ],
    "Battle of Hastings": [
        "en.wikipedia.org Battle of Hastings - Wikipedia",
        "en.wikipedia.org William the Conqueror - Wikipedia",
        "en.wikipedia.org Harold at the Battle of Hastings - Wikipedia",
    ],
    "PhD funding": [
        "s.example phd funding - Search",
        "u.example Finding a PhD",
        "s.example phd funding uk - Search",
    ],
    "Sauerteig": ["a.de Sauerteig ansetzen", "b.de Roggenbrot mit Sauerteig", "c.de Der Sauerteig"],
    "Hypotheek berekenen": [
        "a.nl Hypotheek berekenen | De Adviseur",
        "google.nl maximale hypotheek berekenen - Google Zoeken",
    ],
    "Déclaration d'impôts": [
        "a.fr Déclaration d'impôts 2024 : les dates",
        "b.fr Comment remplir sa déclaration d'impôts - Le Journal",
    ],
    "Казань": [
        "a.ru Отели в Казани",
        "b.ru Дешёвые авиабилеты в Казань",
        "c.ru Что посмотреть в Казани",
    ],
    "红烧肉": [
        "a.cn 红烧肉的做法_下厨房",
        "b.cn 家常红烧肉这样做肥而不腻",
        "c.cn 正宗上海红烧肉怎么做好吃",
    ],
    "机器学习": [
        "a.cn 如何学习机器学习？ - 知乎",
        "b.cn 机器学习_百度百科",
        "c.cn 机器学习算法入门教程",
    ],
    "確定申告": [
        "a.jp 確定申告書等作成コーナー｜国税庁",
        "b.jp 確定申告のやり方",
        "c.jp 確定申告 医療費控除",
    ],
    "カレー": [
        "a.jp 簡単！チキンカレーの作り方",
        "b.jp 本格スパイスカレー",
        "c.jp 無水カレーのレシピ",
    ],
    "引っ越し": [
        "a.jp 引っ越しの見積もり比較",
        "b.jp 引っ越し業者の選び方",
        "c.jp 引っ越し 手続き",
    ],
}


@pytest.mark.parametrize("name", NAMED)
def test_a_name_is_what_the_titles_share(name):
    assert name_of(pages(*NAMED[name])) == name


def test_site_boilerplate_loses_to_a_word_in_fewer_titles():
    own = pages(
        *(
            f"answers.example {title} - Quick Answers Network"
            for title in ("Merging in pandas", "Pandas is slow", "Reading a CSV", "Dates and times")
        )
    )
    assert name_of(own) == "Pandas"


def test_a_word_that_other_tasks_share_is_passed_over():
    own = pages("a.example Firewall on Debian", "a.example Debian: a firewall", "a.example Debian")
    others = pages(
        *(f"a.example Debian {word}" for word in ("mail", "kernel", "printing", "disks"))
    )
    assert name_of(own).startswith("Debian")
    assert name_of(own, others=others) == "Firewall"


def test_the_text_names_a_task_whose_titles_say_nothing():
    titles = ("Untitled note", "Thread 5530", "November")
    entries = [
        Entry(f"https://site{n}.example/", title, text=text)
        for n, (title, (_, text)) in enumerate(zip(titles, TOPICS["postgres"], strict=True))
    ]
    name = name_of(describe(entries, None)).lower()
    assert "postgres" in name or "quer" in name


def test_bare_addresses_are_named_by_their_paths_or_else_their_site():
    paths = [Entry(f"https://a.example/{path}") for path in ("tomato-blight", "growing-tomatoes")]
    assert name_of(describe(paths, None)).startswith("Tomato")
    assert name_of(describe([Entry("https://a.example/1")], None)) == "A.example"


def test_a_name_stays_while_it_is_apt_and_goes_when_it_is_not():
    assert name_of(SOURDOUGH) == "Sourdough starter"
    assert name_of(SOURDOUGH, names={"task": "Starter"}) == "Starter"
    assert name_of(HEADPHONES, names={"task": "Starter"}) == "Noise Cancelling Headphones"


def test_a_kept_name_is_not_given_to_a_larger_newcomer():
    tasks = {"new": SOURDOUGH, "old": SOURDOUGH[:2]}
    names = name_tasks(tasks, {"old": "Sourdough starter"})
    assert names["old"] == "Sourdough starter" != names["new"]


def test_a_taken_name_is_avoided_whatever_its_case():
    assert name_of(SOURDOUGH, taken=["SOURDOUGH STARTER"]) in ("Starter", "Sourdough")


WORDS = st.sampled_from(
    ["Lisbon", "the", "of", "2024", "-", "|", "ß", "ǆ", "东京", "の", "\x1b[1m", "C++"]
)
TITLES = st.one_of(st.text(max_size=60), st.lists(WORDS, max_size=8).map(" ".join))


@given(st.lists(st.lists(TITLES, max_size=4), max_size=6))
def test_any_titles_give_short_distinct_printable_names(tasks):
    described = {str(n): describe([Entry(title=t) for t in ts], None) for n, ts in enumerate(tasks)}
    names = list(name_tasks(described).values())
    assert len({name.casefold() for name in names}) == len(tasks)
    assert all(1 <= len(name.split()) <= 3 and name.isprintable() for name in names)
