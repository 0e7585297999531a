from pathlib import Path

from tests.benchmarks.more_widgets.cases import CASES
from tests.support.npm import TOOLS
from tests.widgets.build import build
from tests.widgets.runner import main

raise SystemExit(main(CASES, build(Path(__file__).with_name("pages"), TOOLS / "more_widgets")))
