"""Other designs for `pointer`, taught the same few steps of the corpus and scored on the tuning applications.

    python -m tests.benchmarks.designs [--steps 1000]

It needs the corpus's recordings, and downloads two models. Only steps with a target count, and it must come first.
"""

import argparse
import random
import time
from statistics import mean

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from anyscreen.devices.actions import describe, target_of
from anyscreen.policy import Situation
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.encoder import shared_encoder
from anyscreen.policy.pointer.features.shortlist import ranked_by_words, shortlist
from anyscreen.policy.pointer.features.situation import full_signature, read_command
from anyscreen.policy.pointer.network import Batch, PointerNet
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.encoded import encode
from anyscreen.policy.pointer.training.fitting import Hyperparameters, fit
from anyscreen.policy.pointer.training.lessons import Taught
from anyscreen.policy.pointer.training.train import load_net
from tests.corpus.catalogue import applications
from tests.corpus.lessons import recorded_ways

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKED, RIVALS, TUNED_LAYERS = 5, 3, 2


def aimed_steps(split, rng):
    """In one wording of each task, the steps whose target is in the shortlist."""
    for app in applications(split):
        for task, way in recorded_ways(app):
            command = rng.choice(task.say)
            for at, (screen, past) in enumerate(zip(way.screens, way.pasts, strict=False)):
                previous = way.screens[at - 1] if at else None
                situation = Situation(command, screen, tuple(way.pasts[:at]), previous=previous)
                if target_of(past.action) in [screen.elements[index] for index in shortlist(situation)]:
                    yield Taught(situation, past.action)


def trained_network(steps):
    torch.manual_seed(0)
    net = PointerNet(full_signature())
    samples = encode(steps, SituationReader(SHIPPED, net.signature))
    fit(net, samples, Hyperparameters(3, 2e-3, 32), seed=0, report=lambda _: None, after_epoch=lambda _: None)
    return net


@torch.inference_mode()
def candidates(net, steps):
    """For each step, the network's best elements with their log chances."""
    reader, found = SituationReader(SHIPPED, net.signature), []
    for step in steps:
        given = reader.read(step.situation)
        scores = net.signature.by_element(net(Batch.of([given.features])).actions[0].log_softmax(0)).logsumexp(1)
        best = scores.argsort(descending=True)[:RERANKED].tolist()
        found.append({step.situation.screen.elements[given.indexes[row]]: float(scores[row]) for row in best})
    return found


class CrossEncoder:
    def __init__(self):
        self.tokenizer = AutoTokenizer.from_pretrained(CROSS_ENCODER)
        self.model = AutoModelForSequenceClassification.from_pretrained(CROSS_ENCODER)
        for frozen in [self.model.bert.embeddings, *self.model.bert.encoder.layer[:-TUNED_LAYERS]]:
            frozen.requires_grad_(requires_grad=False)

    def scores(self, situation, elements):
        asked = " ".join([situation.goal, *(f"after: {describe(past.action)[:40]}" for past in situation.history[-1:])])
        shown = [f"{e.kind or e.role} {e.name[:50]}; {(e.context or e.section)[:40]}" for e in elements]
        tokens = self.tokenizer([asked] * len(shown), shown, padding=True, return_tensors="pt")
        return self.model(**tokens).logits[:, 0]

    def fit(self, steps, rng):
        optimizer = torch.optim.AdamW([p for p in self.model.parameters() if p.requires_grad], 1e-4, fused=True)
        for count, (situation, action, *_) in enumerate(rng.sample(steps, len(steps)), 1):
            others = [situation.screen.elements[index] for index in ranked_by_words(situation)[:20]]
            others = [element for element in others if element != action.target]
            scores = self.scores(situation, [action.target, *rng.sample(others, min(RIVALS, len(others)))])
            (-scores.log_softmax(0)[0]).backward()
            if count % 8 == 0:
                optimizer.step()
                optimizer.zero_grad()


def use_the_multilingual_encoder():
    encoder, model = shared_encoder(), AutoModel.from_pretrained(MULTILINGUAL).requires_grad_(requires_grad=False)
    encoder._tokenizer = Tokenizer.from_pretrained(MULTILINGUAL)
    encoder._tokenizer.no_padding()
    encoder._run = lambda ids: model(torch.tensor(ids)).last_hidden_state.numpy()
    encoder.forget()
    read_command.cache_clear()


def main(count):
    rng = random.Random(0)
    taught, tests = list(aimed_steps("training", rng)), list(aimed_steps("tuning", rng))
    taught = [taught[at] for at in sorted(rng.sample(range(len(taught)), min(count, len(taught))))]
    print(f"{len(taught)} steps to learn from, and {len(tests)} to score")

    def score(name, found):
        right = [max(own, key=own.get) == step.action.target for own, step in zip(found, tests, strict=True)]
        print(f"{mean(right):.1%}  {name}", flush=True)

    def rerank(name, net):
        score(name, found := candidates(net, tests))
        began = time.process_time()
        with torch.inference_mode():
            second = [cross.scores(step.situation, own).tolist() for own, step in zip(found, tests, strict=True)]
        print(f"re-ranking takes {1000 * (time.process_time() - began) / len(tests):.0f} ms a step")
        for share in (0.25, 0.5, 1):
            mixed = [
                {e: (1 - share) * own[e] + share * other for e, other in zip(own, others, strict=True)}
                for own, others in zip(found, second, strict=True)
            ]
            score(f"{name}, with {share:.0%} of the score from the cross-encoder", mixed)

    cross = CrossEncoder()
    cross.fit(taught, rng)
    rerank("the network", trained_network(taught))
    rerank("the shipped weights", load_net(SHIPPED).eval())
    use_the_multilingual_encoder()
    score("the network over the multilingual encoder", candidates(trained_network(taught), tests))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    main(parser.parse_args().steps)
