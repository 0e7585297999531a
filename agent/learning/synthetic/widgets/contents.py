"""Code boxes, editors and uploads, each with the ways to ask for its content."""

from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.vocabulary import made_up, several
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Request, labelled, move
from anyscreen.agent.learning.synthetic.widgets.subjects import FormWidget, Subject, form_widget, rows_of, subject_of
from anyscreen.devices import Element

_UPLOAD_BUTTONS = ["Upload", "Choose file", "Browse", "Attach a file", "Select file", "Add attachment", "Upload {}"]
_UPLOAD_ZONES = ["Drop files here", "Drag and drop your {} here, or click to browse", "Drag a file here to upload it"]


def written(markup: Markup, kind: str) -> FormWidget:
    """Code boxes, or an editor."""
    builder = markup.builder
    subject = subject_of(builder, builder.pick(rows_of(kind)))

    def ask(subject: Subject, element: Element, scene: Scene) -> Request:
        phrasing = scene.phrasing
        wanted = f"{scene.rng.randrange(10**6):06}" if kind == "code" else subject.some_values(phrasing, 1)[0]
        said = (
            scene.rng.choice([phrasing.quoted(wanted), f"`{wanted}`"]) if kind == "source" else phrasing.value(wanted)
        )
        words = phrasing.say("code" if kind == "code" else "editor", it=phrasing.name(subject.term), value=said)
        return subject.request(phrasing, words, said, [move("type", element, wanted)])

    current = subject.some_values(builder, 1)[0] * builder.chance(0.6)
    return form_widget(
        markup, subject, markup.code() if kind == "code" else markup.editor(current, is_code=kind == "source"), ask
    )


def upload(markup: Markup) -> FormWidget:
    builder = markup.builder
    subject, is_zone = subject_of(builder, rows_of("file")[0]), builder.chance(0.5)
    button = builder.pick(_UPLOAD_ZONES if is_zone else _UPLOAD_BUTTONS).format(subject.term.label.lower())

    def ask(scene: Scene) -> Request | None:
        phrasing, folders = scene.phrasing, "/".join(several("word", scene.rng.randint(1, 3), scene.rng))
        root = scene.rng.choice(["/", "/", "/var/", "/home/", "~/", "./", ""])
        path = f"{root}{folders}/{made_up('filename', scene.rng)}"
        if not (element := labelled(scene, button)):
            return None
        said, name = phrasing.value(path), "upload area" if is_zone else phrasing.name(button, exact=True)
        words = phrasing.say("attach", it=phrasing.name(subject.term), value=said, button=name)
        return subject.request(phrasing, words, said, [move("type", element, path, shows="")])

    return FormWidget("Upload", markup.captioned(subject.term.label, markup.upload(button, is_zone=is_zone)), ask)
