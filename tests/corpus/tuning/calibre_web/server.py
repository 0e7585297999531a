"""Runs in Calibre-Web's own environment, and serves it."""

import sys

import calibreweb  # noqa: F401  (it puts `cps` on the path)
import cps
from cps.main import main


def refuse_other_hosts(event, arguments):
    """Its buttons fetch updates and metadata and send mail, and no setting turns them off."""
    if event == "socket.connect" or (event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1"):
        raise OSError("This server reaches no other.")


@cps.app.before_request
def forget_what_was_read():
    """The databases are put back between tasks."""
    cps.ub.session.close()
    cps.config._settings = None
    cps.config.load()


sys.addaudithook(refuse_other_hosts)
cps.web_server.stop = lambda restart=False: None  # the Shutdown button would end every later task
main()
