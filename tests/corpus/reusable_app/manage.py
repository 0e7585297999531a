"""Runs in the application's own environment and folder: `create`, or `serve HOST PORT`."""

import runpy
import sys

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
from django.db import transaction

site = get_wsgi_application()
if sys.argv[1] == "create":
    call_command("migrate", run_syncdb=True, verbosity=0, skip_checks=True)
    with transaction.atomic():
        runpy.run_module("site_seed")
else:
    run(sys.argv[2], int(sys.argv[3]), StaticFilesHandler(site), threading=True)
