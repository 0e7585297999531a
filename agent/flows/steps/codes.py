"""One-time codes, as an authenticator app shows them."""

import time
import warnings
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from anyscreen.agent.flows.keys import Name, Text, key
from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.flows.steps.base import StepKind
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER, fill

if TYPE_CHECKING:
    from pyotp import TOTP

_SECONDS_TO_TYPE = 5


def _a_key(text: str) -> str:
    try:
        if not PLACEHOLDER.search(text):
            _generator(text)
    except InputError as error:
        raise ValueError(str(error)) from None
    return text


class OtpStep(StepKind):
    otp: Annotated[Text, AfterValidator(_a_key)] = key(
        "Make the present one-time code (TOTP) from a key in base32, or from an `otpauth://` address. "
        "The code is a secret. One with under five seconds left is passed over for the next.",
        "{{TOTP_KEY}}",
    )
    variable: Name = key("The variable that gets the code; `otp` by default.", "code", alias="as", default="otp")

    def wording(self) -> str:
        return f"make a one-time code as {self.variable}"

    def assigns(self) -> list[str]:
        return [self.variable]

    def run(self, session: FlowSession, context: StepContext) -> None:
        session.secrets.adopt(given := self.filled(context.values).otp)
        generator = _generator(fill(given, session.secrets._values))
        if (left := generator.interval - time.time() % generator.interval) < _SECONDS_TO_TYPE:
            time.sleep(left)
        assign_secret(self.variable, generator.at(int(time.time())), session, context)


def assign_secret(name: str, value: str, session: FlowSession, context: StepContext) -> None:
    """Set a variable that is hidden under its own name. What it held before stays hidden, too."""
    earlier = session.secrets._values.get(name, "")
    session.assign(name, value, context)
    session.secrets.add(name, value)
    session.secrets.adopt(earlier)


def _generator(given: str) -> "TOTP":
    import pyotp

    given = given.strip()
    try:
        with warnings.catch_warnings(action="ignore"):  # of a short key, which is the app's choice
            generator = pyotp.parse_uri(given) if given.startswith("otpauth:") else pyotp.TOTP("".join(given.split()))
        if isinstance(generator, pyotp.TOTP) and generator.byte_secret() and generator.interval > 0:
            return generator
    except ValueError:  # its message may quote the key
        pass
    fix = "Give the letters and digits that the app shows beside its QR code, or the otpauth://totp address in that."
    raise InputError(f"That is not a key for one-time codes. {fix}")
