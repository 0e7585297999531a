import io

import pytest
from PIL import Image

from anyscreen.agent.loop.progress import changed, lit_up
from anyscreen.devices import Box, Element, Role, Screen, Tap

BUTTON = Element(role=Role.BUTTON, label="Large", box=Box(10, 10, 70, 40), tappable=True, native_role="ocr")


def painted(box):
    picture = Image.new("RGB", (800, 600), "white")
    picture.paste("navy", box)
    picture.save(png := io.BytesIO(), "PNG")
    return Screen(platform="web", width=800, height=600, image=png.getvalue(), elements=(BUTTON,))


@pytest.mark.parametrize(("box", "is_lit"), [((10, 10, 70, 40), True), ((10, 10, 70, 13), False)])
def test_a_small_drawn_button_that_lights_up_has_had_an_effect(box, is_lit):
    before, after = painted((0, 0, 1, 1)), painted(box)
    assert not changed(before, after)
    assert lit_up(Tap(target=BUTTON), before, after) == is_lit
