"""The gridded model as a policy."""

from collections.abc import Sequence

from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.loading.errors import enough_memory
from anyscreen.policy.questions import Turn
from anyscreen.policy.vlm.gridded.engine import Engine, Generation
from anyscreen.policy.vlm.gridded.grammar import ReplyWriter
from anyscreen.policy.vlm.gridded.graphs import Grapher
from anyscreen.policy.vlm.gridded.model import GriddedModel


class GriddedPolicy:
    def __init__(self, name: str, model: GriddedModel, grapher: Grapher | None = None) -> None:
        self.name, self.model = name, model
        self.engine = Engine(model, grapher)

    def decide(self, situation: Situation) -> Decision:
        return self.decide_many([situation])[0]

    def decide_many(self, situations: Sequence[Situation]) -> list[Decision]:
        generations = []
        for situation in situations:
            prompt = self.model.prompter.for_action(situation)
            generations.append(Generation(prompt, self._writer().action(situation, prompt.listed)))
        self._run(generations)
        return [
            Decision(
                action=generation.result[0],
                by=self.name,
                reason=generation.result[1],
                confidence=round(generation.confidence, 4),
                candidates=tuple(generation.ranking[:5]),
                model_calls=1,
            )
            for generation in generations
        ]

    def ask(self, screen: Screen, turn: Turn) -> str:
        generation = Generation(self.model.prompter.for_question(screen, turn), self._writer().text())
        self._run([generation])
        answer: str = generation.result[0]
        return answer.strip()

    def _writer(self) -> ReplyWriter:
        return ReplyWriter(self.model.vocabulary, self.model.config)

    def _run(self, generations: Sequence[Generation]) -> None:
        with enough_memory("Serve with a lower --max-batch, or train with a lower --grid-limit."):
            self.engine.run(generations)
