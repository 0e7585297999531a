"""Run on an earlier revision's source. For each solution and command on a line of input, it prints the prompts.

There is one for each action, and one for `done`.
"""

import json
import sys

from anyscreen.devices.actions import ENDINGS, target_of
from anyscreen.episodes import Episode
from anyscreen.policy.base import Situation, history_of, own_steps
from anyscreen.policy.vlm.chat.dialects import DIALECTS

MARKS = DIALECTS["marks"]

for path, command in map(json.loads, sys.stdin):
    solution, prompts, missing = Episode.load(path), [], 0
    steps = [step for step in own_steps(solution.steps) if step.action.kind not in {*ENDINGS, "wait"}]
    for at, step in enumerate([*steps, None]):
        screen = solution.screen((step or solution.header.outcome).screen, image=False)
        image = MARKS.model_image(Situation(command, screen, history_of(steps[:at])))
        prompts.append("\n".join(message.text for message in MARKS.messages(image)))
        if step and (target := target_of(step.action)) in screen.elements:
            is_cut = step.action.kind == "select" and step.action.option in target.options[12:]
            missing += is_cut or screen.elements.index(target) not in image.listed
    print(json.dumps([prompts, missing]))
