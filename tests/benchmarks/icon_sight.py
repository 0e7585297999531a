"""Whether `pointer` finds a real icon from its pixels, with every icon's label and id withheld.

    python -m tests.benchmarks.icon_sight SCREENS.jsonl [POLICY]

The file holds step records with screenshots. Each tappable icon with a short label of its own is asked for as
"tap the LABEL icon". The same is asked with the screenshot withheld too, which leaves only the icon's place.
"""

import sys
from collections import Counter
from pathlib import Path

from anyscreen.devices import Role
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.data.step_files import read_records


def is_icon(element, screen):
    box = element.box
    square = box.area and 0.6 < box.width / box.height < 1.7 and box.width < screen.width / 5
    return element.role in {Role.ICON, Role.PICTURE} and square


def main(file, policy="pointer"):
    chooser, right, asked = load_policy(policy), Counter(), set()
    for record in read_records(Path(file)):
        screen = record.situation(Path(file).parent).screen
        icons = {index: e for index, e in enumerate(screen.elements) if is_icon(e, screen)}
        bare = [
            e.model_copy(update={"label": "", "hint": ""}) if i in icons else e for i, e in enumerate(screen.elements)
        ]
        seen = screen.model_copy(update={"elements": tuple(bare)})
        views = {"with pixels": seen, "without": seen.model_copy(update={"image": b""})}
        labels = Counter(element.label.lower() for element in screen.elements)
        for index, icon in icons.items():
            label = icon.label.lower()
            telling = icon.tappable and 0 < len(label.split()) <= 3 and labels[label] == 1
            if telling and len(icons) > 1 and (record.app, label) not in asked:
                asked.add((record.app, label))
                for name, view in views.items():
                    right[name] += chooser.decide(Situation(f"tap the {label} icon", view)).candidates[0] == index
    print(f"{len(asked)} icons:", ", ".join(f"{count / len(asked):.1%} {name}" for name, count in right.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
