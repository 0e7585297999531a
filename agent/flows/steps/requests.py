"""The step that talks to the application's server, and not to its screen."""

import json
import re
import time
from typing import TYPE_CHECKING, Annotated, Any, Self
from urllib.parse import quote, urlencode

from pydantic import AfterValidator, Field, model_validator

from anyscreen.agent.flows.checks.patterns import RegularExpression, search
from anyscreen.agent.flows.keys import AnyText, FlowModel, Name, ShortText, Text, Trait, key, one_or_more, or_text
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.agent.flows.steps.codes import assign_secret
from anyscreen.agent.safety.credentials import is_credential
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices.web.redaction import redacted
from anyscreen.policy.placeholders import PLACEHOLDER, fill

if TYPE_CHECKING:
    from anyscreen.agent.flows.http_client import HttpAnswer

_REQUEST = re.compile(r"(?is)\s*(?:(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\s+)?((?:https?://|/|\.\.?/|\{\{).*?)\s*")
_PAUSE_SECONDS = 0.3
_MAX_VALUE = 100_000


def _a_request(text: str) -> str:
    if not _REQUEST.fullmatch(text):
        raise ValueError("`http` takes a method and a path or a URL, such as `POST /api/books`.")
    return text


def _a_path(expression: str) -> str:
    import jmespath

    try:
        jmespath.compile(PLACEHOLDER.sub("0", expression))
    except (ValueError, RecursionError):
        raise ValueError(f"{expression[:60]!r} is not a JMESPath. Write it like `id` or `items[0].title`.") from None
    return expression


def _a_header(name: str) -> str:
    if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
        raise ValueError(f"{name[:60]!r} is not a header's name. Write it like `X-Api-Key`.")
    return name


class AnswerPart(FlowModel):
    """Where a value is in the answer to an `http` step. Plain text stands for `path`."""

    path: Annotated[Text, AfterValidator(_a_path)] | None = key(
        "A JMESPath into its JSON.", "items[0].id", default=None
    )
    header: ShortText | None = key("One of its headers.", "Location", default=None)
    cookie: ShortText | None = key("A cookie of its site, afterwards. It is a secret.", "csrftoken", default=None)
    pattern: RegularExpression | None = key(
        "A regular expression, on the body or within the others. Its first group, or else its match, is the value.",
        r"code is (\d+)",
        default=None,
    )
    secret: bool = key(
        "Hide the value as any other secret. One that is named like a token or a password is hidden anyway.",
        True,
        default=False,
    )

    @model_validator(mode="after")
    def _reads_one_thing(self) -> Self:
        if (places := sum(map(bool, (self.path, self.header, self.cookie)))) > 1 or not (places or self.pattern):
            raise ValueError("Say where the value is, with one of `path`, `header` and `cookie`, or with `pattern`.")
        return self

    def read(self, answer: "HttpAnswer") -> str | None:
        if self.header or self.cookie:
            text = answer.headers.get(self.header) if self.header else answer.cookies().get(self.cookie or "")
        else:
            text = _in_json(self.path, answer.text) if self.path else answer.text
        if text is None or not self.pattern:
            return text
        found = search(self.pattern, text)
        return found[1 if found.re.groups else 0] if found else None


class HttpStep(StepKind):
    may_hold_a_password = True

    http: Annotated[Text, AfterValidator(_a_request)] = key(
        "Send a request, to make or remove data or to read a value. It is a GET unless it names a method. "
        "A GET is sent again until the step's time is up, while it finds nothing (404) or lacks a value to `save`.",
        "POST /api/books",
    )
    headers: dict[Annotated[str, AfterValidator(_a_header)], AnyText] = key(
        "Its headers.", {"Accept-Language": "en"}, default={}
    )
    json_body: Annotated[Any, Trait.JSON, Trait.MAY_BE_EMPTY, Trait.FREE_TEXT] = key(
        "A body to send as JSON. A variable in it is text.", {"title": "Emma", "copies": 2}, alias="json", default=None
    )
    form: dict[str, AnyText] | None = key("A body to send as a form.", {"title": "Emma"}, default=None)
    body: AnyText | None = key("A body to send as it is.", "title\nEmma", default=None)
    status: Annotated[list[Annotated[int, Field(ge=100, le=599)]], one_or_more(int)] = key(
        "The status to expect, or several; any from 200 to 299 by default. An expected redirect is not followed.",
        201,
        [204, 404],
        default=[],
    )
    cookies: bool = key("Share cookies with the browser, as it does by default.", False, default=True)
    save: dict[Name, Annotated[AnswerPart, or_text(AnswerPart, "path")]] = key(
        "Read values from the answer into variables.", {"id": "id"}, {"code": {"pattern": r"code is (\d+)"}}, default={}
    )

    @model_validator(mode="after")
    def _one_body(self) -> Self:
        if sum(body is not None for body in (self.json_body, self.form, self.body)) > 1:
            raise ValueError("A request has one body. Give `json`, `form` or `body`.")
        return self

    def wording(self) -> str:
        return "send {} {}".format(*self._parts())

    def assigns(self) -> list[str]:
        return list(self.save)

    def run(self, session: FlowSession, context: StepContext) -> None:
        from anyscreen.agent.flows.http_client import HttpRequest, send

        own, secrets, (method, address) = self.filled(context.values), session.secrets, self._parts()
        for fields in (own.headers, own.form, own.json_body):
            _learn_credentials(fields, secrets)
        url = session.site.url(_escaped(address, context.values, secrets), session.device)
        said, sent = secrets.hide(fill(self.wording(), context.values)), own.filled(secrets._values)
        request = HttpRequest(method, url, *sent.content(), self.cookies, stops_at=self.status)
        deadline = time.monotonic() + context.timeout
        session.forget_screen()
        while True:
            answer = send(request, session, context.timeout)
            is_expected = answer.status in (self.status or range(200, 300))
            found = {name: part.read(answer) for name, part in own.save.items()} if is_expected else {}
            is_awaited = None in found.values() if is_expected else answer.status == 404
            if method != "GET" or not is_awaited or time.monotonic() + _PAUSE_SECONDS > deadline:
                break
            time.sleep(_PAUSE_SECONDS)
        if not is_expected:
            wanted = " or ".join(map(str, self.status)) or "a success"
            excerpt = " ".join(redacted(secrets.hide(answer.text[:20_000])).split())[:200]
            raise StepFailed(f"The answer is {answer.status}, and not {wanted}. {excerpt}".rstrip())
        for name, value in found.items():
            self._keep(name, value, session, context)
        session.writer.add_check(said, True, detail=f"The answer is {answer.status}.")

    def _keep(self, name: str, value: str | None, session: FlowSession, context: StepContext) -> None:
        if value is None or len(value) > _MAX_VALUE:
            has = "nothing" if value is None else f"over {_MAX_VALUE:,} characters"
            raise StepFailed(f"The answer has {has} where `{name}` is read from.")
        if value.strip() and (self.save[name].secret or self.save[name].cookie or is_credential(name, value)):
            assign_secret(name, value, session, context)
        else:
            session.assign(name, value, context)

    def _parts(self) -> tuple[str, str]:
        found = _REQUEST.fullmatch(self.http)
        assert found
        return (found[1] or "GET").upper(), found[2]

    def content(self) -> tuple[dict[str, str], bytes | None]:
        kind, text = "text/plain; charset=utf-8", self.body
        if self.json_body is not None:
            kind, text = "application/json", json.dumps(self.json_body)
        elif self.form is not None:
            kind, text = "application/x-www-form-urlencoded", urlencode(self.form, errors="replace")
        headers = {name.lower(): value for name, value in self.headers.items()}
        return (headers, None) if text is None else ({"content-type": kind} | headers, text.encode(errors="replace"))


def _escaped(address: str, values: dict[str, str], secrets: Secrets) -> str:
    """A value in the path or the query stays one value, whatever it holds. One at the start may be a whole URL."""
    url = ""
    for index, part in enumerate(PLACEHOLDER.split(address)):
        if index % 2:
            part = fill(values.get(part, f"{{{{{part}}}}}"), secrets._values)
            if not re.fullmatch(r"(?i)(https?://[^/?#]*)?", url):
                if url.endswith("/") and "?" not in url and not part.strip(". "):
                    raise StepFailed("A variable in the path is empty, so the request would be for something else.")
                part = quote(part, safe="", errors="replace")
        url += part
    return url


def _learn_credentials(value: object, secrets: Secrets) -> None:
    for name, inner in value.items() if isinstance(value, dict) else ():
        secrets.learn_variables({name: inner}) if isinstance(inner, str) else _learn_credentials(inner, secrets)


def _in_json(path: str, text: str) -> str | None:
    import jmespath

    try:
        value = jmespath.search(path, json.loads(text))
    except (ValueError, RecursionError):  # it is no JSON, or not of the shape that the path needs
        return None
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)
