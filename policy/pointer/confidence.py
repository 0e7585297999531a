"""Every rule by which `pointer`'s confidence departs from its calibrated softmax. The numbers are chosen, not fitted.

Calibration sees single steps with the network's first choice. It sees no dead end, refusal or span of text.
"""

TOO_UNSURE = 0.2
"""Below this it gives up rather than guess."""
TOO_UNSURE_AFTER_REFUSAL = 0.35
"""By then a guess is likelier to do harm than to help."""
_LEAST_PROMOTED = 0.02  # a smaller chance is noise, however little else is left
_MOST_PROMOTED = 0.45  # enough to be tried, and too little for a risky action or to keep a fallback from deciding
_TEXT_WEIGHT = 0.5  # a span is two choices, its first and last word, and counts as their geometric mean


def confidence_of(chance: float, *, left: float, text_chance: float, says_done: bool, unveils: bool) -> float:
    """`left` is the chance that remains once the likelier actions are ruled out, as dead ends or as impossible.

    `text_chance` is that of its second choice: the span to enter, or where to drop.
    An action is promoted to its share of that. `done` never is: having no other way on is no sign of success.
    One that `unveils` belongs to a pop-up over a likelier target, and is promoted however small its chance.
    """
    if (chance > _LEAST_PROMOTED or unveils) and not says_done:
        chance = max(chance, min(chance / max(left, 1e-6), _MOST_PROMOTED))
    return float(chance * text_chance**_TEXT_WEIGHT)
