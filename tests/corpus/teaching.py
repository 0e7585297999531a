"""The last stage of `make weights`: teach `pointer` the training applications, and keep a part of the change."""

import random
import shutil

from anyscreen.agent.learning.synthetic.dataset import make_dataset, make_widget_dataset
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, write_weights
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.training import rehearsal
from anyscreen.policy.pointer.training.encoded import lessons_in
from anyscreen.policy.pointer.training.fitting import Hyperparameters
from anyscreen.policy.pointer.training.stages import Stage, add_skills
from anyscreen.policy.pointer.training.train import folder_of, load_net
from tests.corpus.catalogue import applications
from tests.corpus.lessons import write_app_lessons
from tests.support.paths import TOOLS

DATA = TOOLS / "corpus" / "lessons"
SCHEDULE = Hyperparameters(epochs=1, rate=1e-3, batch_size=48)
_REHEARSED = {"train": 1, "crowded": 1, "hard": 2, "widgets": 3}  # every nth app of each
_SHIPPED_STEPS = {rehearsal.REHEARSED: 1500, rehearsal.HELD_OUT: 150}


def teach(out, *, base, count, share, seed):
    """`count` is how many of the training applications are used, drawn by the seed."""
    before = load_net(folder_of(base)).extended(full_signature())
    training = applications("training")
    training = random.Random(seed).sample(training, len(training))[:count]
    make_dataset(DATA / "synthetic", scale=1, seed=seed, workers=2, report=print)
    make_widget_dataset(DATA / "synthetic", scale=2, seed=seed, workers=2, report=print)
    taught, tuning = _lessons(training, "training", seed), _lessons(applications("tuning"), "tuning", seed)
    rehearsed = [
        app for split, nth in _REHEARSED.items() for app in sorted((DATA / "synthetic" / split).iterdir())[::nth]
    ]
    add_skills([Stage([taught], rehearsed, SCHEDULE)], validation=[tuning], base=base, out=out, seed=seed, report=print)
    _keep_a_share(before, out, share)
    for (file, size), sources in zip(_SHIPPED_STEPS.items(), [[taught, *rehearsed], [tuning]], strict=True):
        rehearsal.write_steps(out / file.name, random.Random(seed).sample(list(lessons_in(sources)), size))


def _keep_a_share(before, out, share):
    """All of the change does better on real applications, and sends forms that it was only told to fill in."""
    net, old = load_net(out), before.state_dict()
    net.load_state_dict({name: old[name].lerp(new, share) for name, new in net.state_dict().items()})
    write_weights(out / POINTER_FILE, net, net.signature)


def _lessons(apps, split, seed):
    shutil.rmtree(folder := DATA / split, ignore_errors=True)
    for app in apps:
        write_app_lessons(app, folder, seed=seed, varied=split == "training")
    return folder
