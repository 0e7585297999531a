"""A screenshot against its baseline."""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from anyscreen.agent.flows.checks.matching import anything, candidates, matches, why_not_one
from anyscreen.agent.flows.checks.picture_names import PictureName, checked_picture_name
from anyscreen.agent.flows.checks.problems import Hopeless, Pictured, Undecided
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import key
from anyscreen.agent.flows.selector import Aim, Aims
from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Screen
from anyscreen.episodes.files import write_whole

if TYPE_CHECKING:
    from PIL.Image import Image

logger = logging.getLogger(__name__)

UPDATE_BASELINES = "ANYSCREEN_UPDATE_BASELINES"
_HOW_TO_UPDATE = f"run with --update-baselines, or {UPDATE_BASELINES}=1"
_STEADY_SECONDS = 0.15


class LooksCondition(ConditionKind):
    may_close_popups = False

    looks_like: PictureName = key(
        "The screenshot equals the baseline of this name, under `$ANYSCREEN_HOME/baselines`. A missing one fails.",
        "basket/empty",
    )
    only: Aim | None = key("Compare just this element, which must be in view.", {"css": ".chart"}, default=None)
    mask: Aims | None = key("Leave out every element that these name.", [{"css": "time"}, "Avatar"], default=None)
    tolerance: Annotated[float, Field(ge=0, lt=100)] | None = key(
        "The share of pixels that may differ, in percent. Without it, none.", 0.1, default=None
    )

    def wording(self) -> str:
        return f'{self.only or "the screen"} looks like "{self.looks_like}"'

    def confirms(self) -> bool:
        return not _is_updating()

    def problem(self, observed: Observed) -> str | None:
        path = self._path(observed)
        if isinstance(actual := self._picture(observed), str):
            return actual
        problem = self._against(path, actual)
        if not (problem and observed.is_expected and _is_updating()):
            return problem
        time.sleep(_STEADY_SECONDS)
        if self._picture(observed) != actual:
            return Undecided("The screen keeps changing, so no baseline was written. Put a `mask` over what moves.")
        from anyscreen.agent.flows.checks.pictures import as_png

        write_whole(path, as_png(actual))
        observed.evidence.append(f"The baseline {path} was written, and nothing was compared.")
        logger.warning("Wrote the baseline %s. Look at it before you commit it.", path)
        return None

    def _path(self, observed: Observed) -> Path:
        """Each browser, system and size draws in its own way."""
        screen, browser = observed.screen, observed.browser
        drawn_by = f"{browser.engine}-{sys.platform}" if browser else screen.platform
        name = checked_picture_name(self.looks_like)
        return home_folder() / "baselines" / f"{name}-{drawn_by}-{screen.width}x{screen.height}.png"

    def _picture(self, observed: Observed) -> "Image | str":
        from anyscreen.agent.flows.checks.pictures import is_all_masked, prepared

        browser, device = observed.browser, observed.device
        screen: Screen = observed.hide(browser.still() if browser else device.capture()) if device else observed.screen
        if not screen.image:
            return Hopeless("This device gives no screenshot.")
        part = None
        if self.only:
            if len(found := candidates(self.only, screen, anything)) != 1:
                return why_not_one(self.only, screen, anything)
            part = found[0].box
            if not part.area or min(part.x0, part.y0, screen.width - part.x1, screen.height - part.y1) < 0:
                return Undecided(f"{self.only} is not wholly in view. Scroll to it, or make the viewport larger.")
        masks = [e.box for one in self.mask or () for e in matches(one, screen) if "offscreen" not in e.state]
        picture = prepared(screen, masks, part)
        return Undecided("The masks leave nothing to compare.") if is_all_masked(picture) else picture

    def _against(self, path: Path, actual: "Image") -> str | None:
        from PIL import Image

        from anyscreen.agent.flows.checks.pictures import as_png, difference

        try:
            with Image.open(path, formats=["PNG"]) as file:
                baseline = file.convert("RGBA")
        except FileNotFoundError:
            return Hopeless(f"There is no baseline {path}. To write it, {_HOW_TO_UPDATE}.")
        except (OSError, SyntaxError, Image.DecompressionBombError):
            return Hopeless(f"The baseline {path} is not a PNG. Fetch it if it is in Git LFS, or {_HOW_TO_UPDATE}.")
        pictures = {"baseline": baseline, "actual": actual}
        if baseline.size != actual.size:
            found = "It is {}x{} pixels, and the baseline {}x{}".format(*actual.size, *baseline.size)
        else:
            unlike = difference(baseline, actual)
            share = 100 * unlike.changed / unlike.compared if unlike.compared else 100
            if share <= (self.tolerance or 0):
                return None
            found = f"{unlike.changed:,} pixels ({share:.2g}%) differ from the baseline"
            pictures["difference"] = unlike.picture
        problem = Pictured(f"{found}. If that is as it should be, {_HOW_TO_UPDATE}.")
        problem.pictures = {caption: as_png(picture) for caption, picture in pictures.items()}
        return problem


@contextmanager
def baselines_updated() -> Iterator[None]:
    """It goes by the environment, which worker processes inherit."""
    before, os.environ[UPDATE_BASELINES] = os.environ.get(UPDATE_BASELINES, ""), "1"
    try:
        yield
    finally:
        os.environ[UPDATE_BASELINES] = before


def _is_updating() -> bool:
    return os.environ.get(UPDATE_BASELINES, "").lower() in {"1", "true", "yes"}
