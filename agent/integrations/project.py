"""A project file, for Python code."""

import itertools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from anyscreen.agent.api import Agent
from anyscreen.agent.flows.generated import Seed, new_seed
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import InputError
from anyscreen.devices.registry import has_driver


class Project:
    """Makes agents by the settings of an `anyscreen.yaml`. They share a browser, each in a fresh context.

    Its set-up runs before the first agent, each role signs in when it is first needed, and `close` runs its teardown.

    Args:
        path: the project file, or a folder in the project. Where there is no such file, only the arguments count.
        environment: which of its `environments`.
        base_url: another host than the file names.
        variables: values that override the file's `vars`.
        seed: what unique and fake values are made from; a new one by default.
        approve: True to approve every risky action, also of the set-up and the teardown.
        strict: use no model.
        defaults: any key of the file's `defaults`, such as `headed=True` or `policy="taught"`.
    """

    def __init__(
        self,
        path: str | Path = ".",
        *,
        environment: str | None = None,
        base_url: str | None = None,
        variables: Mapping[str, object] | None = None,
        seed: int | None = None,
        approve: bool = False,
        strict: bool = False,
        **defaults: object,
    ) -> None:
        from anyscreen.agent.flows.hooks import Hooks
        from anyscreen.agent.flows.loading.project import find_project, load_project, typed_defaults
        from anyscreen.agent.flows.suite import Suite

        self.seed = new_seed() if seed is None else seed
        file = find_project([Path(path)]) if Path(path).is_dir() else Path(path)
        given = {name: str(value) for name, value in (variables or {}).items()}
        loaded = load_project(file, environment=environment, base_url=base_url, variables=given, seed=Seed(self.seed))
        self._loaded, self._defaults = loaded, loaded.defaults.overridden_by(typed_defaults(defaults))
        self._suite = Suite.of(loaded, self._defaults, approver=(lambda risk: True) if approve else None, strict=strict)
        self.hooks: Hooks = Hooks(self._suite, loaded)
        self._given_device = self._defaults.device if "device" in defaults else None
        self._numbers = itertools.count(1)

    def agent(self, device: Any = None, *, role: str | None = None, **options: Any) -> Agent:
        """Return an agent, signed in as `role`, or signed out with `none`. It takes all that `Agent` does.

        Without a `device` it is at the project's, or at the base URL. A path such as `/admin/` is under that.
        """
        from anyscreen.agent.flows.loading.load import SIGNED_OUT, checked_role
        from anyscreen.agent.flows.logins import learn_tokens

        loaded, defaults, inherited = self._loaded, self._defaults, self._loaded.inherited
        if not (device := device or defaults.device or inherited.base_url):
            raise InputError("There is no device. Name one, or put a `base_url` in anyscreen.yaml.")
        is_address = isinstance(device, str | Path)
        role = checked_role(role or (is_address and defaults.role) or SIGNED_OUT, inherited.roles)
        address = str(device) if is_address else ""
        home = self._given_device or inherited.base_url or address
        set_up = self.hooks.set_up(self._given_device or inherited.address or address or "about:blank")
        sign_in, secrets = loaded.roles.get(role), self.hooks.secrets(role, set_up)
        web = options.pop("web", None) or self._suite.web
        if sign_in and is_address and not has_driver(address) and (state := self.hooks.sign_in(role, home, set_up)):
            web, sign_in = web.model_copy(update={"login_state": state}), None
            learn_tokens(state, secrets)
        own: dict[str, Any] = {
            "policy": defaults.policy,
            "fallback": defaults.fallback,
            "approve": self._suite.approver,
            "strict": self._suite.strict,
            "allow": defaults.allow,
            "base_url": inherited.base_url or None,
            "timeout": defaults.timeout,
            "seed": Seed(self.seed, f"agent {next(self._numbers)}"),
        }
        variables = {
            **inherited.variables,
            **loaded.variables,
            **set_up.variables,
            **(options.pop("variables", 0) or {}),
        }
        secrets = _together(options.pop("secrets", None), secrets)
        agent = Agent(device, **(own | options), web=web, variables=variables, secrets=secrets)
        agent.variables.made |= {f"{name} of the run": value for name, value in loaded.made.items()}
        if sign_in:  # its state cannot be saved, so it signs in itself
            try:
                agent._steps().play(sign_in.flow, loaded.seed.values(sign_in.generated))  # noqa: SLF001
            except BaseException:
                agent.close(passed=False)
                raise
        return agent

    def close(self) -> None:
        """Run the teardown, if an agent was asked for. Raises `StepFailed` if that fails."""
        if failure := self.hooks.tear_down():
            raise StepFailed(failure)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _together(given: Mapping[str, str] | Secrets | None, ours: Secrets) -> Secrets:
    secrets = given if isinstance(given, Secrets) else Secrets(given)
    for name, value in ours._values.items():
        if name not in secrets or name.startswith("LOGIN_TOKEN"):
            secrets.add(name, value)
    return secrets
