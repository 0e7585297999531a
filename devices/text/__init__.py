"""Text as screens and people write it: numbers, dates and phrases, in any locale."""
