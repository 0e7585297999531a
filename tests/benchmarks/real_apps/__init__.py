"""Thirty commands on three real applications that `pointer` never trained on, judged by each one's own state."""
