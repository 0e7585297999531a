"""Unique and fake values. A variable such as `unique` or `fake_email` that nothing sets is made from a seed."""

import random
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.placeholders import PLACEHOLDER

if TYPE_CHECKING:
    from faker import Faker

_CONSONANTS = "bcdfghjklmnpqrstvwxz"  # which spell no word for a policy or a check to mistake
_YEARS = (date(1970, 1, 1), date(2019, 12, 31))
_FAKES: "dict[str, Callable[[Faker], str]]" = {
    "name": lambda fake: f"{fake.first_name()} {fake.last_name()}",
    "first_name": lambda fake: fake.first_name(),
    "last_name": lambda fake: fake.last_name(),
    "username": lambda fake: f"{fake.user_name()}_{_token(fake.random)}",
    "email": lambda fake: f"{fake.user_name()}.{_token(fake.random)}@example.com",
    "password": lambda fake: f"{fake.password(14, special_chars=False)}-!",
    "phone": lambda fake: fake.numerify("202-555-01##"),  # numbers that are kept for fiction
    "company": lambda fake: fake.company(),
    "street": lambda fake: fake.street_address(),
    "city": lambda fake: fake.city(),
    "postcode": lambda fake: fake.postcode(),
    "country": lambda fake: fake.country(),
    "word": lambda fake: fake.word(),
    "sentence": lambda fake: fake.sentence(),
    "date": lambda fake: fake.date_between_dates(*_YEARS).isoformat(),
    "uuid": lambda fake: str(fake.uuid4()),
}
GENERATED = ["unique", "unique_number", *(f"fake_{kind}" for kind in _FAKES)]


@dataclass(frozen=True)
class Seed:
    """The same number, scope and name always give the same value, whatever else is made."""

    number: int
    scope: str = ""
    """Whose values they are, such as one case's."""

    def values(self, names: Iterable[str]) -> dict[str, str]:
        return {name: self.value(name) for name in names}

    def value(self, name: str) -> str:
        chance, kind = random.Random(f"{self.number}/{self.scope}/{name}"), _kind_of(name)
        if kind == "unique":
            return _token(chance)
        if kind == "unique_number":
            return str(chance.randrange(10**8, 10**9))
        _faker().seed_instance(chance.getrandbits(64))
        return _FAKES[kind.removeprefix("fake_")](_faker())


class Variables(dict[str, str]):
    """Makes a unique or a fake value when it is first asked for."""

    def __init__(self, given: Mapping[str, object], seed: Seed) -> None:
        super().__init__({name: str(value) for name, value in given.items()})
        self.seed = seed
        self.made: dict[str, str] = {}

    def __missing__(self, name: str) -> str:
        if not is_generated(name):
            raise KeyError(name)
        self[name] = self.made[name] = self.seed.value(name)
        return self[name]

    def provide_for(self, text: str) -> None:
        for name in filter(is_generated, PLACEHOLDER.findall(text)):
            self[name]


def new_seed() -> int:
    return random.SystemRandom().randrange(10**9)


def is_generated(name: str) -> bool:
    return _kind_of(name) in GENERATED


def _kind_of(name: str) -> str:
    """`fake_name_2` is another name."""
    return re.sub(r"_\d+$", "", name)


def _token(chance: random.Random) -> str:
    return "".join(chance.choices(_CONSONANTS, k=8))


@cache
def _faker() -> "Faker":
    with needs_extra("fake"):
        from faker import Faker
    return Faker("en_US")
