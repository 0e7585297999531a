from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
DOCS = CHECKOUT / "docs"
STORED = CHECKOUT / "tests" / "stored"
"""Files as released versions wrote them. Never regenerate one: add a sample of each later format."""
TOOLS = (CHECKOUT / ".tools").resolve()
"""Where programs and applications that are not in `.venv` are installed."""
SOURCE = [CHECKOUT / name for name in ("agent", "devices", "episodes", "policy")]
