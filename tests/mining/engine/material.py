"""Made-up pages for the engine's tests. None of them is in the training data."""

import itertools
from dataclasses import replace

from tabkin.parameters import shipped
from tabkin_mining.describe import observe
from tabkin_mining.grouping import group
from tabkin_mining.records import Entry
from tabkin_mining.replay import final_groups, replay
from tabkin_mining.tracker import Tracker

START = 1_700_000_000
TEXTS = {
    "bees": """
        Inspecting a beehive in spring|Open the hive on a warm day, find the queen and check the
        brood frames. A colony short of honey needs sugar syrup.
        Treating varroa mites|Varroa mites weaken a bee colony. Beekeepers treat the hive with
        oxalic acid in winter, when the queen has stopped laying brood.
        When to harvest honey|Take frames from the hive once the bees have capped the comb. Leave
        the colony enough honey for winter, and spin the rest.
        Catching a swarm|A swarm is a queen with half the bees of her colony. Shake it into a box
        and give it a hive with frames of drawn comb.""",
    "violin": """
        Choosing a first violin|Rent a violin before you buy one. A student instrument needs a
        straight bow, fresh strings and pegs that hold their tuning.
        How to hold the bow|Keep the thumb bent and the wrist loose, so that the bow crosses the
        violin strings at a right angle. Practise long notes daily.
        Learning vibrato|Vibrato on the violin comes from the wrist. Rock one finger on the string
        slowly while the bow draws a long note, and practise scales.
        Changing violin strings|Replace the strings one at a time to keep the bridge of the
        instrument upright, then tune each with its peg and rosin the bow.""",
    "solar": """
        Sizing rooftop solar panels|Divide your yearly electricity use by the output of one solar
        panel. A south roof gives most power, and the inverter must match.
        Is a home battery worth it|A battery stores solar electricity for the evening. It pays if
        the grid buys your panels' power at a low tariff.
        String inverter or microinverters|An inverter turns the current of solar panels into grid
        electricity. On a shaded roof, one for each panel gives more power.
        Export tariffs compared|Suppliers pay for solar electricity that your panels send to the
        grid. Compare the tariff for each kilowatt hour of power.""",
    "strays": """
        Who built Stonehenge|Neolithic farmers raised the stone circle on Salisbury Plain, dragging
        bluestones from Wales some five thousand years ago.
        Removing a red wine stain|Blot the carpet, pour on cold water and cover the mark with salt.
        Rubbing only drives it deeper into the fibres.
        Offside rule in ice hockey|An attacker may not cross the blue line ahead of the puck. The
        linesman whistles and play restarts with a face-off.""",
    "zh-tea": """
        绿茶的冲泡方法|冲泡绿茶的水温不宜过高，茶叶放入茶杯后等待两分钟，茶汤清香。
        乌龙茶怎么泡|乌龙茶适合用紫砂茶壶冲泡，水温要高，茶叶可以反复冲泡，茶汤金黄。
        茶叶如何保存|茶叶怕潮湿，绿茶应密封冷藏，冲泡之前再取出，茶汤才会清香。""",
    "zh-train": """
        高铁车票预订|高铁车票提前十五天开售，乘客凭身份证进入车站，列车准点出发。
        火车票退票规定|列车出发前可以在车站退票，高铁车票改签免费，乘客需带身份证。
        北京南站乘车指南|乘客到达车站后先安检，再刷身份证检票，高铁列车停靠二楼站台。""",
    "ja-cat": """
        子猫のごはんの量|子猫にはキャットフードを一日四回与えます。体重を量り、動物病院で相談しましょう。
        子猫のワクチン接種|子猫のワクチンは動物病院で受けます。体重と食欲を獣医が確認します。
        キャットフードの選び方|子猫の体重に合わせてキャットフードを選び、食欲がなければ獣医に相談します。""",
    "ja-tax": """
        確定申告の期限|確定申告は三月までに税務署へ提出します。所得と控除を計算して税金を納めます。
        医療費控除の計算|医療費控除を受けるには確定申告が必要です。所得に応じて税金が還付されます。
        副業の所得と税金|副業の所得が二十万円を超えたら税務署で確定申告をします。経費は控除できます。""",
    "ru-ski": """
        Как выбрать горные лыжи|Горные лыжи подбирают по росту, а ботинки и крепления по весу.
        Новичку нужен пологий склон и инструктор.
        Первый спуск на горных лыжах|Инструктор покажет, как застегнуть ботинки и тормозить. Лыжи
        держите плугом, пока склон не станет пологим.
        Настройка лыжных креплений|Крепления должны отпускать ботинки при падении. Проверьте лыжи
        перед выходом на склон.""",
    "ru-soup": """
        Рецепт борща|Сварите бульон из говядины, добавьте свёклу, капусту и картофель. Борщ
        подают со сметаной и чесноком.
        Постный борщ с фасолью|Овощной бульон, свёклу и капусту варите полчаса. Положите в борщ
        фасоль и картофель, подавайте с чесноком.
        Щи из квашеной капусты|Положите капусту и картофель в бульон из говядины. Щи, как и борщ,
        подают со сметаной.""",
}


def topic(name, site=None):
    """The topic's pages, each on a site of its own unless `site` is given."""
    pages = []
    for line in TEXTS[name].strip().splitlines():
        if "|" in line:
            pages.append(line.strip().split("|"))
        else:
            pages[-1][1] += " " + line.strip()
    first = 100 * list(TEXTS).index(name)
    return [
        Entry(f"https://{site or f's{number}.test'}/{number}", title, text=text)
        for number, (title, text) in enumerate(pages, first)
    ]


def in_turn(*topics):
    return [entry for turn in itertools.zip_longest(*topics) for entry in turn if entry]


def timed(entries, pace=30, start=START):
    return [replace(entry, time=start + at * pace) for at, entry in enumerate(entries)]


def sets(*topics):
    return {frozenset(entry.url for entry in entries) for entries in topics}


def grouped(entries, encoder, **options):
    return {frozenset(task) for task in group(*observe(entries, encoder), shipped(), **options)}


def replayed(entries, encoder):
    return {frozenset(task) for task in final_groups(replay(entries, encoder, shipped(), False))}


def tracker(prefix="t", **state):
    return Tracker(shipped(), map(f"{prefix}{{}}".format, itertools.count(1)).__next__, **state)


def browse(live, entries, encoder):
    """The current task after each visit."""
    shown = []
    for entry in entries:
        pages, visits = observe([entry], encoder)
        live.see(pages)
        live.visit(visits[0])
        live.settle()
        shown.append(live.current.task)
    return shown


def tasks_in(live):
    tasks = {}
    for key, task in live.members.items():
        tasks.setdefault(task, set()).add(key)
    return {frozenset(keys) for keys in tasks.values() if len(keys) > 1}
