"""Runs in Mailman's own environment. `HOST PORT` seeds its core, and `HOST PORT COMMAND...` serves it to a site."""

import subprocess
import sys
from email import message_from_string
from pathlib import Path
from wsgiref.simple_server import make_server

from mailman.app.lifecycle import create_list
from mailman.app.moderator import hold_message
from mailman.config import config
from mailman.core.initialize import initialize
from mailman.email.message import Message
from mailman.interfaces.bans import IBanManager
from mailman.interfaces.domain import IDomainManager
from mailman.interfaces.mailinglist import SubscriptionPolicy
from mailman.interfaces.member import MemberRole
from mailman.interfaces.subscriptions import ISubscriptionManager
from mailman.interfaces.usermanager import IUserManager
from mailman.utilities.datetime import now
from zope.component import getUtility

host, port, *site = sys.argv[1:]
SETTINGS = f"""
[mailman]
layout: here
[mta]
incoming: mailman.mta.null.NullMTA
[webservice]
hostname: {host}
port: {port}
"""
PEOPLE = "Alma Reyes,Boris Klein,Chidi Eze,Dana Weiss,Emil Berg,Farah Aziz,Gus Moran,Hana Sato,Ivo Petrov,Jo Marsh"
LISTS = {
    "singers": ("Everyone in the choir", "alma boris chidi dana emil farah gus hana"),
    "altos": ("The alto section", "dana farah hana"),
    "tenors": ("The tenor section", "boris emil"),
    "committee": ("Money and planning", "alma chidi gus"),
    "concerts": ("News for our audience", "ivo jo"),
    "tour2019": ("The trip to Prague", "gus"),
}
HELD = [
    ("ivo@mail.example", "Can I join the basses?", "I sang for nine years in Sofia."),
    ("sales@robes.example", "Half-price choir robes", "This week only."),
    ("jo@mail.example", "Lost umbrella at St Anne's", "It is yellow."),
]


def seed():
    """The lists of a choir."""
    getUtility(IDomainManager).add("choir.example", "Riverside Choir")
    getUtility(IDomainManager).add("youth.example", "Youth choir")
    addresses = {}
    for name in PEOPLE.split(","):
        first = name.split()[0].lower()
        (addresses[first],) = getUtility(IUserManager).create_user(f"{first}@mail.example", name).addresses
        addresses[first].verified_on = now()
    lists = {}
    for name, (about, members) in LISTS.items():
        lists[name] = made = create_list(f"{name}@choir.example", ["alma@mail.example"])
        made.description, made.send_welcome_message = about, False
        for member in members.split():
            made.subscribe(addresses[member])
    singers = lists["singers"]
    singers.subscribe(addresses["chidi"], MemberRole.moderator)
    singers.subscription_policy = SubscriptionPolicy.moderate
    for name in ("ivo", "jo"):
        ISubscriptionManager(singers).register(addresses[name], pre_verified=True, pre_confirmed=True)
    for banned in ("prizes@lotto.example", "troll@anon.example"):
        IBanManager(singers).ban(banned)
    for number, (sender, subject, text) in enumerate(HELD):
        source = f"From: {sender}\nTo: singers@choir.example\nSubject: {subject}\nMessage-ID: <{number}@held>\n\n{text}"
        hold_message(singers, message_from_string(source, Message), reason="The message is not from a list member")
    config.db.commit()


Path("mailman.cfg").write_text(SETTINGS)
initialize("mailman.cfg")
if site:
    from mailman.rest.wsgiapp import make_application  # it reads the settings as it is imported

    server = make_server(host, int(port), make_application())
    subprocess.Popen(site)
    server.serve_forever()
else:
    seed()
