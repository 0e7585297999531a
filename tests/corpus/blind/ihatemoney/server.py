"""Runs in I Hate Money's own environment, in the application's folder: `HOST PORT`.

Everything that would reach the network is turned off.
"""

import sys
from pathlib import Path

import email_validator
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.run import create_app

host, port = sys.argv[1:]


class Settings:
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{Path('records.db').resolve()}"
    SECRET_KEY = "only-for-this-corpus"
    SESSION_COOKIE_SECURE = False
    ACTIVATE_DEMO_PROJECT = False
    MAIL_SUPPRESS_SEND = True
    RATELIMIT_ENABLED = False
    SEND_FILE_MAX_AGE_DEFAULT = 86400
    PASSWORD_HASH_METHOD = "pbkdf2:sha256:1000"


email_validator.CHECK_DELIVERABILITY = False  # it would look up each invited address's domain
CurrencyConverter.get_rates = lambda self: dict.fromkeys(self.get_currencies(), 1.0)  # it would download them
create_app(Settings).run(host, int(port))
