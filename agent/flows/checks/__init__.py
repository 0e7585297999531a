"""Find elements and values on a screen, without a model."""
