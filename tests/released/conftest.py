import shutil

import pytest

from tests.released import PROJECT


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Work in a copy of the frozen files, with episodes and replays in their default place."""
    copy = shutil.copytree(PROJECT, tmp_path / "project")
    monkeypatch.chdir(copy)
    monkeypatch.delenv("ANYSCREEN_HOME")
    return copy


@pytest.fixture
def shop(site):
    """The address of a shop that needs no sign-in, in place of the docs' made-up ones."""
    return site.page(
        """<h1>Lantern</h1><a href=# onclick="basket.hidden = false">Basket</a>
        <table><tr><td>Desk lamp<td>$24<td><button>Add to basket</button>
        <tr><td>Floor lamp<td>$89<td><button>Add to basket</button></table>
        <p id=total role=status></p><ul id=basket hidden></ul><script>
        let sum = 0;
        document.querySelector("table").onclick = ({target}) => {
          const [name, price] = [...target.closest("tr").cells].map((cell) => cell.textContent);
          basket.innerHTML += `<li>${name} <button>Remove</button>`;
          total.textContent = `Added ${name}. Total: $${sum += Number(price.slice(1))}`;
        }</script>"""
    )
