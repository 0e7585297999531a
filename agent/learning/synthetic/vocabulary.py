"""The model-written word lists in `words/`, and values to fill forms with."""

import random
import string
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from anyscreen.devices.errors import InputError

if TYPE_CHECKING:
    from faker import Faker

Row = list[list[str]]
_DATES = [
    "{d} %B %Y",
    "%B {d}, %Y",
    "%Y-%m-%d",
    "%m/%d/%Y",
    "{d} %b %Y",
    "%b {d} %Y",
    "%B {d}th %Y",
    "{d} %B",
    "%d.%m.%Y",
]
_LOCALES = ["en_US"] * 6 + ["en_GB", "en_IN", "de_DE", "fr_FR", "pl_PL", "sv_SE", "es_ES", "tr_TR"]


@dataclass(frozen=True)
class Term:
    """A label as a screen shows it, and other things that a person might call it."""

    label: str
    others: tuple[str, ...] = ()


def word_file(name: str) -> list[str]:
    lines = (files("anyscreen.agent.learning.synthetic") / "words" / f"{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def table(name: str) -> list[Row]:
    """Rows of `|`-separated columns, each a `;`-separated list."""
    return [
        [[w.strip() for w in column.split(";") if w.strip()] for column in line.split("|")] for line in word_file(name)
    ]


@cache
def keyed(name: str) -> dict[str, Row]:
    return {row[0][0]: row[1:] for row in table(name)}


def things(kind: str) -> list[str]:
    return keyed("things")[kind][0]


def preference_pages(rng: random.Random, count: int) -> dict[str, list[Row]]:
    """Pages of settings on different subjects: the name of each, and the settings that it could hold."""
    subjects: dict[str, list[Row]] = {}
    for row in table("preferences"):
        subjects.setdefault(row[0][0], []).append(row)
    chosen = rng.sample([rows for rows in subjects.values() if len(rows) > 1], count)
    return {rng.choice([rows[0][0][0], *rows[0][0]]): rows for rows in chosen}


@cache
def _faker(locale: str) -> "Faker":
    try:
        from faker import Faker
    except ImportError as error:
        raise InputError("Synthetic apps need Faker. Run `pip install 'anyscreen[practice]'`.") from error
    return Faker(locale, use_weighting=False)


def made_up(kind: str, rng: random.Random) -> str:
    """Return a value of one of the kinds that `words/fields.txt` names."""
    if kind in keyed("things") and (kind not in {"title", "sentence"} or rng.random() < 0.75):
        return rng.choice(things(kind))
    fake = _faker(rng.choice(_LOCALES) if kind in {"name", "first", "last", "city"} else "en_US")
    fake.seed_instance(rng.getrandbits(32))
    day = date(2024, 1, 1) + timedelta(days=rng.randrange(1800))

    def letters(alphabet: str, least: int, most: int) -> str:
        return "".join(rng.choices(alphabet, k=rng.randint(least, most)))

    makers: dict[str, Callable[[], object]] = {
        "name": lambda: f"{fake.first_name()} {fake.last_name()}",
        "first": fake.first_name,
        "last": fake.last_name,
        "email": fake.email,
        "phone": lambda: fake.numerify(rng.choice(["555-01##", "0#### ######", "+1 ### 555 01##", "##########"])),
        "street": fake.street_address,
        "city": fake.city,
        "zip": lambda: rng.choice([fake.postcode(), fake.bothify("??# #??").upper()]),
        "company": lambda: f"{fake.last_name()} {rng.choice(['Ltd', 'Labs', 'Group', '& Sons', 'College', 'Foods'])}",
        "job": lambda: fake.job().split(",")[0].split("/")[0].split("(")[0].strip(),
        "user": lambda: rng.choice([fake.user_name(), fake.first_name().lower(), fake.email(), "admin", "demo_user"]),
        "password": lambda: rng.choice(
            [fake.word() + letters(string.digits, 1, 4), letters(string.ascii_letters + string.digits, 2, 10)] * 2
            + [
                "{{" + rng.choice(["PASSWORD", "password", "pw", "APP_SECRET"]) + "}}",
                fake.word(),
                f"{fake.word()}!{day.day}",
            ]
        ),
        "title": lambda: rng.choice([fake.catch_phrase(), " ".join(fake.words(2)).capitalize()]),
        "sentence": lambda: fake.sentence(6).rstrip("."),
        "date": lambda: day.strftime(rng.choice(_DATES).format(d=day.day)),
        "time": lambda: rng.choice(["{}:30 pm", "{}pm", "{}:15", "{} am", "{}:45 AM"]).format(rng.randint(1, 11)),
        "money": lambda: rng.choice([str(rng.randint(5, 900)), f"{rng.uniform(1, 300):.2f}"]),
        "number": lambda: str(rng.randint(10, 2000)),
        "small": lambda: str(rng.randint(1, 30)),
        "signed": lambda: str(rng.randint(-20, 12)),
        "year": lambda: str(rng.randint(1950, 2030)),
        "digits": lambda: fake.numerify(rng.choice(["####", "######", "########", "#### #### ####", "###-###"])),
        "code": lambda: fake.bothify(rng.choice(["??-####", "????##", "?###", "###-??", "#####", "???-##-?"])).upper(),
        "url": lambda: (
            rng.choice(["https://", "", "www."]) + fake.word() + rng.choice([".example.com", ".example.org/a"])
        ),
        "word": fake.word,
        "filename": lambda: fake.file_name(),
        "noise": lambda: letters(string.ascii_letters + string.digits, 2, 7),
        "latin": lambda: _latin(rng),
        "prose": lambda: fake.sentence(rng.randint(5, 14)),
    }
    return str(makers[kind]())


def several(kind: str, count: int, rng: random.Random) -> list[str]:
    """Up to `count` different values."""
    values = {value.lower(): value for value in (made_up(kind, rng) for _ in range(count + 3 + count // 2))}
    return list(values.values())[:count]


def _latin(rng: random.Random) -> str:
    fake = _faker("la")
    fake.seed_instance(rng.getrandbits(32))
    return fake.word()
