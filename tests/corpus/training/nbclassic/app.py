import json
import os

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi

FILES = {
    "README.md": "Seabird survey\nLead: Maren Isaksen\nDeadline: 30 November\n",
    "todo.txt": "Order new leg rings\n",
    "notes.txt": "The boat leaves at 06:45 from pier 3.\n",
    "notes-old.txt": "The boat leaves at 07:15.\n",
    "Untitled.txt": "",
    "clean.py": "THRESHOLD = 0.35\n" + "# Drop the counts made in fog.\n" * 20,
    "plots.py": "DPI = 150\n",
    "settings.json": '{"colony": "Skarvholm", "observers": 4}\n',
    "data/puffins-2023.csv": "site,nests\n" + "north,212\n" * 300,
    "data/puffins-2024.csv": "site,nests\n" + "north,198\n" * 500,
    "data/terns.csv": "site,nests\nbeach,57\n",
    "data/raw/logger.txt": "Battery low\n",
    "reports/summary.md": "Puffins are down 7 percent.\n",
    "reports/draft.md": "Not ready.\n",
    "archive/permit.txt": "Permit number NB-4471\n",
}
NOTEBOOKS = ("Colony counts.ipynb", "Weather.ipynb")
SETTINGS = {
    "ServerApp": {"ip": HOST, "port_retries": 0, "open_browser": False, "allow_root": True, "terminals_enabled": False},
    "IdentityProvider": {"token": ""},
    "KernelSpecManager": {"ensure_native_kernel": False, "allowed_kernelspecs": ["none"]},  # so that no code can run
    "FileContentsManager": {"delete_to_trash": False},
}


class Nbclassic(Application):
    about = "NbClassic 1.3.3, the classic Jupyter Notebook's files and editor, with no kernel (BSD-3-Clause, PyPI)"
    data_folders = ("survey", ".jupyter")

    def command(self):
        program = from_pypi("nbclassic==1.3.3") / "jupyter-nbclassic"
        settings = ["--config", self.folder / "settings.json", "--ServerApp.quit_button=False"]
        return [program, *settings, f"--port={self.port}", f"--ServerApp.root_dir={self.folder / 'survey'}"]

    def create(self):
        (self.folder / "settings.json").write_text(json.dumps(SETTINGS))
        (self.folder / ".jupyter").mkdir()
        (self.folder / "survey/scratch").mkdir(parents=True)
        cell = {"cell_type": "markdown", "metadata": {}, "source": "Counted from the boat."}
        notebook = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
        for number, (name, text) in enumerate((FILES | dict.fromkeys(NOTEBOOKS, notebook)).items()):
            file = self.folder / "survey" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
            os.utime(file, (1_700_000_000 + number * 2_000_000,) * 2)

    def records(self):
        top = self.folder / "survey"
        paths = [path for path in top.rglob("*") if ".ipynb_checkpoints" not in path.parts]
        found = [("file", path.relative_to(top), path.read_text()) for path in paths if path.is_file()]
        found += [("folder", path.relative_to(top)) for path in paths if path.is_dir()]
        return found + [("settings", file.name, file.read_text()) for file in self.folder.glob(".jupyter/nbconfig/*")]
