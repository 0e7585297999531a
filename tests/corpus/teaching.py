"""What `make weights` runs: teach `pointer` the training applications and the synthetic apps together."""

import random
import shutil

from anyscreen.agent.learning.synthetic.dataset import HELD_OUT, TAUGHT, make_dataset
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.training import rehearsal
from anyscreen.policy.pointer.training.encoded import lessons_in
from anyscreen.policy.pointer.training.train import train_pointer
from anyscreen.policy.pointer.vision.icons import ICONS_FILE
from tests.corpus.catalogue import applications
from tests.corpus.lessons import write_app_lessons
from tests.support.paths import TOOLS

DATA = TOOLS / "corpus" / "lessons"
_SHIPPED_STEPS = {rehearsal.REHEARSED: 1500, rehearsal.HELD_OUT: 150}


def teach(out, *, base, count, seed):
    """A `base` of None is random weights. `count` applications are drawn by the seed, with a like share of the apps."""
    training = applications("training")
    drawn = random.Random(seed).sample(training, len(training))[:count]
    make_dataset(synthetic := DATA / "synthetic", scale=1, seed=seed, workers=2, report=print)
    taught, tuning = _lessons(drawn, "training", seed), _lessons(applications("tuning"), "tuning", seed)
    apps = [app for split in TAUGHT for app in sorted((synthetic / split).iterdir())]
    rehearsed = sorted(random.Random(seed).sample(apps, len(apps) * len(drawn) // len(training)))
    if base is None:
        out.mkdir(parents=True, exist_ok=True)
        (out / ICONS_FILE).write_bytes((SHIPPED / ICONS_FILE).read_bytes())
    validation = [tuning, *(synthetic / split for split in HELD_OUT)]
    train_pointer([taught], base=base, out=out, seed=seed, rehearsed=rehearsed, validation=validation, report=print)
    for (file, size), sources in zip(_SHIPPED_STEPS.items(), [[taught, *rehearsed], [tuning]], strict=True):
        rehearsal.write_steps(out / file.name, random.Random(seed).sample(list(lessons_in(sources)), size))


def _lessons(apps, split, seed):
    shutil.rmtree(folder := DATA / split, ignore_errors=True)
    for app in apps:
        write_app_lessons(app, folder, seed=seed, varied=split == "training")
    return folder
