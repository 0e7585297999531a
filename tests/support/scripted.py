"""A policy that follows a script, for testing everything around the model."""

from anyscreen.devices import Done, Tap, Type
from anyscreen.episodes import Decision


class Scripted:
    """Each move is an action, or a function from the screen to one. After the last it says done."""

    name = "scripted"

    def __init__(self, *moves):
        self.moves = moves
        self.seen = []

    def decide(self, situation):
        self.seen.append(situation)
        taken = len(situation.history)
        move = self.moves[taken] if taken < len(self.moves) else Done()
        return Decision(action=move(situation.screen) if callable(move) else move, by=self.name, model_calls=1)


def tap(label, near=""):
    return lambda screen: Tap(target=screen.find(label, near=near))


def fill(label, text, submit=False):
    return lambda screen: Type(target=screen.find(label), text=text, submit=submit)
