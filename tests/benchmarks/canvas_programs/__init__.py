"""Tasks on real programs that draw on a canvas."""
