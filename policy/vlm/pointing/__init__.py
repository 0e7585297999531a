"""Pointing from pixels: find what a description names among the patches of the frozen image encoder."""
