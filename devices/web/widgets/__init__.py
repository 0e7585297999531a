"""Give any control its value, by behaviour and ARIA and with real input. Start reading at skills.py."""
