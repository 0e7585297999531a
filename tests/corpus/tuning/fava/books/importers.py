"""Fava loads this in its own environment, to read the statements in the inbox."""

import csv
from datetime import date
from pathlib import Path

from beancount.core import amount, data
from beangulp import Importer


class Statement(Importer):
    name = "Harbour Bank"

    def identify(self, filepath):
        return filepath.endswith(".csv")

    def account(self, filepath):
        return "Assets:Bank:Checking"

    def date(self, filepath):
        return max(entry.date for entry in self.extract(filepath, []))

    def extract(self, filepath, existing):
        return [self._payment(filepath, *row) for row in csv.reader(Path(filepath).read_text().splitlines())]

    def _payment(self, filepath, day, payee, narration, expense, euros):
        paid = amount.from_string(f"{euros} EUR")
        legs = {expense: paid, self.account(filepath): -paid}
        postings = [data.Posting(account, units, None, None, None, None) for account, units in legs.items()]
        origin, nothing = data.new_metadata(filepath, 0), data.EMPTY_SET
        return data.Transaction(origin, date.fromisoformat(day), "*", payee, narration, nothing, nothing, postings)


CONFIG = [Statement()]
