"""Runs in MoinMoin's own environment, and serves the wiki in the current folder."""

import gc
import os

from moin.app import create_app
from werkzeug.serving import run_simple

wiki = create_app("wikiconfig.py")
gc.freeze()  # each save collects all garbage
run_simple(os.environ["WIKI_HOST"], int(os.environ["WIKI_PORT"]), wiki, threaded=True)
