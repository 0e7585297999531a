"""Runs in Kallithea's own environment, and serves it at the given address."""

import collections.abc
import logging
import sys
from pathlib import Path

import kallithea
import waitress
from paste.deploy import loadapp
from tg.support.statics import StaticsMiddleware


def refuse_other_hosts(event, arguments):
    """A repository can be cloned from any address, also by way of `git` or `ssh`, and no setting turns that off."""
    looks_up_another = event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1"
    if looks_up_another or event in {"socket.connect", "subprocess.Popen"}:
        raise OSError("This server reaches no other.")


logging.basicConfig()
collections.Sequence = collections.abc.Sequence  # WebHelpers2 looks for it where it was before Python 3.10
del kallithea.BACKENDS["git"]
site = loadapp(f"config:{Path('kallithea.ini').resolve()}")
sys.addaudithook(refuse_other_hosts)
waitress.serve(StaticsMiddleware(site, "public"), listen=sys.argv[1], threads=1)
