"""Find Apple TVs, and pair with one."""

import asyncio
import ipaddress
import re
import socket
from collections.abc import Callable
from contextlib import closing

import pyatv
from pyatv import exceptions
from pyatv.conf import AppleTV, ManualService
from pyatv.const import PairingRequirement, Protocol

from anyscreen.devices.appletv.pairings import PAIR, Pairing, load_pairings, save_pairing
from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.native import settings
from anyscreen.devices.native.attached import Attached
from anyscreen.devices.portal import Portal

SCAN_SECONDS = 3
WAKE = "Check that it has power and is on the same network as this computer."
FAILURES = (
    OSError,
    exceptions.AuthenticationError,
    exceptions.BackOffError,
    exceptions.BlockedStateError,
    exceptions.ConnectionFailedError,
    exceptions.ConnectionLostError,
    exceptions.InvalidCredentialsError,
    exceptions.InvalidStateError,
    exceptions.NoServiceError,
    exceptions.PairingError,
    exceptions.ProtocolError,
)
"""pyatv's errors have no common base."""


def config_of(pairing: Pairing) -> AppleTV:
    settings.mute_debug_log("pyatv")
    config = AppleTV(ipaddress.IPv4Address(_resolved(pairing.host)), pairing.name)
    config.add_service(
        ManualService(pairing.identifier, Protocol.Companion, pairing.port, {}, credentials=pairing.credentials or None)
    )
    return config


async def scan(host: str | None = None) -> list[Pairing]:
    """The Apple TVs that can be paired with: on the local network, or at one address."""
    hosts = [_resolved(host)] if host else None
    configs = await pyatv.scan(asyncio.get_running_loop(), timeout=SCAN_SECONDS, hosts=hosts)
    return [
        Pairing(identifier=name, name=config.name, host=str(config.address), port=service.port, discovered=True)
        for config in configs
        if (service := config.get_service(Protocol.Companion)) and (name := config.identifier)
        if service.pairing is PairingRequirement.Mandatory
    ]


def list_devices(*, discover: bool = False) -> list[Attached]:
    """The paired Apple TVs; with `discover`, also the others on the network."""
    paired = {pairing.identifier: pairing for pairing in load_pairings()}
    found = {tv.identifier: tv for tv in _found()} if discover else {}
    listed = [
        Attached(f"appletv:{tv.identifier}", tv.name, "ready")
        if tv.identifier in found or _answers(tv)
        else Attached(f"appletv:{tv.identifier}", tv.name, "offline", WAKE)
        for tv in paired.values()
    ]
    others = (tv for tv in found.values() if tv.identifier not in paired)
    return listed + [Attached(f"appletv:{tv.identifier}", tv.name, "unpaired", PAIR) for tv in others]


def choose(name: str) -> Pairing:
    """Find the TV to pair with. `HOST:PORT` is taken at its word; a name or an address is looked for."""
    if direct := re.fullmatch(r"([\w.-]+):(\d{1,5})", name):
        if not 0 < int(direct[2]) < 65536:
            raise InputError(f"{direct[2]} is not a port. Give one from 1 to 65535, or only the address.")
        return Pairing(identifier=name, name=name, host=direct[1], port=int(direct[2]))
    is_address = re.fullmatch(r"[\d.]+|[\w-]+\.local", name)
    found = _found(name) if is_address else [tv for tv in _found() if not name or tv.answers_to(name)]
    if len(found) > 1:
        raise InputError(f"Several Apple TVs were found. Name one: {', '.join(f'{t.name} ({t.host})' for t in found)}.")
    if not found:
        raise DeviceError(f"No Apple TV{f' {name!r}' if name else ''} was found. {WAKE}")
    return found[0]


def pair(tv: Pairing, ask_pin: Callable[[], str]) -> Pairing:
    """Pair, and store the credentials. There is one try, because each failure lengthens the TV's lock-out."""

    async def begin() -> pyatv.interface.PairingHandler:
        return await pyatv.pair(config_of(tv), Protocol.Companion, asyncio.get_running_loop(), name="anyscreen")

    load_pairings()  # a damaged file is better found before the PIN is spent
    with closing(Portal()) as portal:
        handler = None
        problem = f"{tv.name} did not begin to pair. {WAKE} If it has refused a PIN lately, wait a few minutes."
        try:
            handler = portal.call(begin(), settings.timeout())
            portal.call(handler.begin(), settings.timeout())
            pin = re.sub(r"\s", "", ask_pin())
            if not re.fullmatch(r"[0-9]{4}", pin):
                raise InputError("The PIN is the four digits on the TV. Run `anyscreen pair` again.")
            handler.pin(int(pin))
            problem = f"{tv.name} did not accept the PIN. Run `anyscreen pair` again; many failures lock it out."
            portal.call(handler.finish(), settings.timeout())
        except FAILURES as error:
            raise DeviceError(problem) from error
        finally:
            if handler:
                portal.call(handler.close(), settings.timeout())
    paired = tv.model_copy(update={"credentials": handler.service.credentials})
    save_pairing(paired)
    return paired


def _resolved(host: str) -> str:
    try:
        return socket.gethostbyname(host)
    except UnicodeError as error:  # a part between its dots is empty or too long
        raise InputError(f"{host!r} is not a network address. Write it like 192.168.1.20.") from error


def _found(host: str | None = None) -> list[Pairing]:
    try:
        with closing(Portal()) as portal:
            return portal.call(scan(host))
    except OSError as error:
        raise DeviceError(
            f"Cannot look for Apple TVs ({error.strerror}). Check the address and the network."
        ) from error


def _answers(tv: Pairing) -> bool:
    try:
        socket.create_connection((_resolved(tv.host), tv.port), 2).close()
    except OSError:
        return False
    return True
