"""What `kallithea-cli front-end-build` makes, but outside the installed package and without its linters."""

from tests.corpus.installs import from_npm

PACKAGES = (
    "less@3.10.3",
    "at.js@1.5.4",
    "bootstrap@3.3.7",
    "codemirror@5.49.0",
    "datatables.net@1.10.20",
    "datatables.net-bs@1.10.20",
    "jquery@3.4.1",
    "jquery.caret@0.3.1",
    "jquery.flot@0.8.3",
    "select2@3.5.1",
    "select2-bootstrap-css@1.4.6",
)
LINKED = {
    "js": (
        "at.js/dist/js/jquery.atwho.min.js",
        "bootstrap/dist/js/bootstrap.js",
        "datatables.net/js/jquery.dataTables.js",
        "datatables.net-bs/js/dataTables.bootstrap.js",
        "jquery/dist/jquery.min.js",
        "jquery.caret/dist/jquery.caret.min.js",
        "jquery.flot/jquery.flot*.js",
        "select2/select2.js",
    ),
    "css": ("select2/*.png", "select2/*.gif"),
    ".": ("codemirror",),
}


def build_front_end(app):
    modules, public = from_npm(*PACKAGES), app.folder / "public"
    for folder, patterns in LINKED.items():
        (public / folder).mkdir(parents=True, exist_ok=True)
        for file in (file for pattern in patterns for file in modules.glob(pattern)):
            (public / folder / file.name).symlink_to(file)
    (app.folder / "tmp").mkdir()
    highlighting = app.call(app.programs / "pygmentize", "-S", "default", "-f", "html", "-a", ".code-highlight")
    (app.folder / "tmp/pygments.css").write_text(highlighting)
    (styles,) = app.programs.parent.glob("lib/*/site-packages/kallithea/front-end/main.less")
    imported_from = f"--include-path={modules.parent}:{app.folder}"
    app.call("node", modules / "less/bin/lessc", imported_from, styles, public / "css/style.css")
