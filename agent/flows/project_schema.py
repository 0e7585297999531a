"""The shape of a project file, `anyscreen.yaml`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, create_model

from anyscreen.agent.flows.keys import AnyText, FlowModel, Name, Seconds, ShortText, Text, key, one_or_more
from anyscreen.agent.flows.schema import Item, SecretNames, Tag
from anyscreen.devices.web.options import WebOptions

PROJECT_VERSION = 1
MAX_RETRIES = 10


def _sides(size: Any) -> Any:
    if not isinstance(size, str):
        return size
    if not (found := re.fullmatch(r"\s*(\d{1,5})\s*[x×,]\s*(\d{1,5})\s*", size.lower())):
        raise ValueError(f"The viewport {size[:40]!r} is not a size. Write it like 1280x720.")
    return found.groups()


_NOT_FOR_A_SUITE = {"share_browser", "start_blank", "save_login_state"}
_WRITTEN_AS: dict[str, Any] = {
    "viewport": Annotated[tuple[int, int], BeforeValidator(_sides, json_schema_input_type=str | tuple[int, int])]
    | None,
    "login_state": Path | None,
}


def _browser_keys() -> dict[str, Any]:
    """One for each field of `WebOptions`, so that a new option needs no code here."""
    return {
        name: (
            _WRITTEN_AS.get(name, field.annotation),
            key(field.description or name, default=field.default),
        )
        for name, field in WebOptions.model_fields.items()
        if name not in _NOT_FOR_A_SUITE
    }


if TYPE_CHECKING:
    BrowserSettings = FlowModel
else:
    BrowserSettings = create_model("BrowserSettings", __base__=FlowModel, **_browser_keys())


class Defaults(BrowserSettings):
    """What holds unless a flow or the command line says otherwise."""

    device: Text | None = key("Where flows run; the base URL by default.", "android", default=None)
    role: Name | None = key("Which of the `roles` flows begin signed in as.", "editor", default=None)
    timeout: Seconds | None = key("Seconds that a step waits for its element or its check.", 10, default=None)
    workers: Annotated[int, Field(ge=1, le=10_000)] = key("How many cases run at a time.", 2, default=1)
    retries: Annotated[int, Field(ge=0, le=MAX_RETRIES)] = key(
        "How often a case that fails is run again. One that then passes is flaky, which is no pass.", 1, default=0
    )
    policy: ShortText = key("As `-p`, but not a server's URL. A folder is from this file.", "taught", default="pointer")
    fallback: ShortText | None = key("As `--fallback`, but not a server's URL.", "openai:MODEL", default=None)
    max_steps: Annotated[int, Field(ge=1)] | None = key("The most actions for one command.", 50, default=None)
    allow: Annotated[list[ShortText], one_or_more(str)] = key(
        "The only sites and apps that may be used.", ["shop.example"], default=[]
    )

    def overridden_by(self, other: Self) -> Self:
        return self.model_copy(update={name: getattr(other, name) for name in other.model_fields_set})

    def web_options(self) -> WebOptions:
        """The cases of a process share one browser, each in a fresh context."""
        given = {name: getattr(self, name) for name in self.model_fields_set & WebOptions.model_fields.keys()}
        return WebOptions(**given, share_browser=True)


class Environment(FlowModel):
    """A place where the application runs. Its keys override those at the top of the file."""

    base_url: Text | None = key(
        "Where flows begin, and what a path such as `/admin/` is under. Flows may write `{{base_url}}`.",
        "https://staging.shop.example",
        default=None,
    )
    vars: dict[Name, AnyText] = key(
        "Variables for every flow. A unique or fake value in one is the same throughout a run.",
        {"shelf": "Shelf {{unique}}"},
        default={},
    )
    secrets: SecretNames = key("Environment variables that every flow may type.", ["SHOP_PASSWORD"], default=[])
    defaults: Defaults = key(
        "What holds unless a flow or the command line says otherwise.",
        {"retries": 1},
        default=Defaults.model_construct(),
    )


class ProjectFile(Environment):
    """An anyscreen project."""

    version: Annotated[int, Field(ge=1, le=PROJECT_VERSION)] = key(
        "The format of the file.", PROJECT_VERSION, default=PROJECT_VERSION
    )
    flows: Annotated[list[ShortText], one_or_more(str)] = key(
        "The files and folders that `anyscreen test` runs if it is given none.", ["e2e"], default=["flows"]
    )
    environments: dict[Tag, Environment] = key(
        "Places where the application runs, for `--env`.", {"local": {"base_url": "http://localhost:8000"}}, default={}
    )
    environment: Tag | None = key("Which of them is meant without `--env`.", "local", default=None)
    roles: dict[Name, Annotated[list[Item], Field(min_length=1)]] = key(
        "The steps that sign each role in. They run once, and every flow with that `role` begins signed in.",
        {"editor": [{"do": "sign in as sam with password {{SHOP_PASSWORD}}"}, {"expect": "Welcome"}]},
        default={},
    )
    setup: list[Item] = key(
        "Steps that run once, before all flows, which see the variables that they set.",
        [{"http": "POST /api/shelves"}],
        default=[],
    )
    teardown: list[Item] = key(
        "Steps that run once, after all flows, also after a failure and after Ctrl-C.",
        [{"http": "DELETE /api/shelves"}],
        default=[],
    )
