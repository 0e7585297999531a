import shutil

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi
from tests.corpus.tuning.fava.ledger import entries_in

LEDGERS = ("household.beancount", "pottery.beancount")
FILES = {
    "documents/Assets/Bank/Checking/2024-01-31 statement.txt": "Harbour Bank, January. Customer number 771204.",
    "documents/Assets/Bank/Checking/2024-02-29 statement.txt": "Harbour Bank, February. Customer number 771204.",
    "documents/Expenses/Home/Rent/2023-11-15 lease.txt": "Oakhill Lettings. The deposit is 1760 EUR.",
    "documents/Expenses/Health/2024-02-20 scan0042.txt": "Dr Amsel, invoice 5518.",
    "documents/Expenses/Books/2024-03-10 hotel-bill.txt": "Casa Azulejo, room 14.",
    "inbox/harbour-may.csv": """\
2024-05-02,Oakhill Lettings,May rent,Expenses:Home:Rent,910.00
2024-05-11,Greenbasket,Barbecue food,Expenses:Food:Groceries,83.64
""",
    "inbox/harbour-june.csv": "2024-06-07,Railways,Day return,Expenses:Transport:Train,18.20\n",
    "inbox/pizza-menu.txt": "Margherita, 9 EUR.",
}


class Fava(Application):
    about = "Fava 1.30.16, a single-page front end for double-entry books (MIT, PyPI)"
    data_folders = ("books",)

    def command(self):
        fava = from_pypi("fava==1.30.16", "beancount==3.2.0") / "fava"
        self.environment |= {"BEANCOUNT_DISABLE_LOAD_CACHE": "1"}
        ledgers = [f"books/{name}" for name in LEDGERS]
        return [fava, "--host", HOST, "--port", str(self.port), "--poll-watcher", *ledgers]

    def create(self):
        shutil.copytree(self.source / "books", self._books)
        for name, text in FILES.items():
            (self._books / name).parent.mkdir(parents=True, exist_ok=True)
            (self._books / name).write_text(text)

    def records(self):
        entries = [(name, *entry) for name in LEDGERS for entry in entries_in((self._books / name).read_text())]
        files = sorted(path.relative_to(self._books) for path in self._books.rglob("*") if path.is_file())
        return entries + [("file", str(path)) for path in files]

    def reset(self):
        """Fava reads a ledger again only if it is newer than the last change that it saw."""
        restarted = super().reset()
        for name in LEDGERS:
            (self._books / name).touch()
        return restarted

    @property
    def _books(self):
        return self.folder / "books"
