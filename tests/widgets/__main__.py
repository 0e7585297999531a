from tests.widgets.build import build
from tests.widgets.cases import CASES
from tests.widgets.runner import main

raise SystemExit(main(CASES, build()))
