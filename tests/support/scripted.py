"""Policies that follow a script, for testing everything around the model."""

from anyscreen.devices import Done, GiveUp, Tap, Type
from anyscreen.devices.actions import describe
from anyscreen.episodes import Decision, Usage


class Scripted:
    """Each move is an action, or a function from the screen to one. Every command starts from the first move.

    After the last it says done.
    """

    name = "scripted"

    def __init__(self, *moves):
        self.moves = moves
        self.seen = []

    def decide(self, situation):
        self.seen.append(situation)
        taken = len(situation.history)
        return _decision(self, self.moves[taken] if taken < len(self.moves) else Done(), situation)


class Queued:
    """Makes each move once, whichever command asks for it. After the last it gives up."""

    name = "scripted"

    def __init__(self, *moves):
        self.moves = list(moves)

    def decide(self, situation):
        return _decision(self, self.moves.pop(0) if self.moves else GiveUp(reason="No move is left."), situation)


class Replying:
    """Stands for a large model. Each reply is a list of moves, all aimed at the screen that it is shown."""

    name = "large"
    COST = Usage(calls=1, input_tokens=900, cached_tokens=300, output_tokens=100, seconds=2)

    def __init__(self, *replies):
        self.replies, self.seen = list(replies), []

    def decide(self, situation):
        self.seen.append(situation)
        moves = self.replies.pop(0) if self.replies else [GiveUp(reason="No reply is left.")]
        first, *then = (move(situation.screen) if callable(move) else move for move in moves)
        return Decision(action=first, then=then, by=self.name, model_calls=1, large_model=True, usage=self.COST)


def _decision(policy, move, situation):
    return Decision(action=move(situation.screen) if callable(move) else move, by=policy.name, model_calls=1)


def tap(label, near=""):
    return lambda screen: Tap(target=screen.find(label, near=near))


def fill(label, text, submit=False):
    return lambda screen: Type(target=screen.find(label), text=text, submit=submit)


def sent(result):
    """The actions that reached the device, in words."""
    return [describe(step.action) for step in result.episode.steps if step.effect != "none"]
