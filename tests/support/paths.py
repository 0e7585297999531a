from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
DOCS = CHECKOUT / "docs"
STORED = CHECKOUT / "tests" / "stored"
"""Files as released versions wrote them. Never regenerate one: add a sample of each later format."""
