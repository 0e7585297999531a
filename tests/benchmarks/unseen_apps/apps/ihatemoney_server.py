"""python ihatemoney_server.py HOST PORT DATABASE

Serves I Hate Money from its own environment, with everything that would reach the network turned off.
"""

import sys

import email_validator
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.run import create_app

host, port, database = sys.argv[1:]


class Settings:
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{database}"
    SECRET_KEY = "only-for-this-benchmark"
    SESSION_COOKIE_SECURE = False
    ACTIVATE_DEMO_PROJECT = False
    MAIL_SUPPRESS_SEND = True
    RATELIMIT_ENABLED = False


email_validator.CHECK_DELIVERABILITY = False  # it would look up each invited address's domain
CurrencyConverter.get_rates = lambda self: dict.fromkeys(self.get_currencies(), 1.0)  # it would download them
create_app(Settings).run(host, int(port))
