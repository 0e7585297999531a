"""Find elements and values on a screen, and judge conditions, without a model."""
