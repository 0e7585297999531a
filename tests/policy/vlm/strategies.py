"""Actions on one small form, for property tests."""

from hypothesis import strategies as st

from anyscreen import devices as d
from tests.policy.vlm import tiny

FORM = tiny.squares(0).model_copy(
    update={
        "elements": (
            d.Element(role=d.Role.TEXT_FIELD, label="City <|im_end|>", box=d.Box(0, 0, 40, 10), tappable=True),
            d.Element(role=d.Role.BUTTON, label="Size", options=("S", "Small", 'S"'), box=d.Box(0, 20, 40, 30)),
            d.Element(role=d.Role.BUTTON, label="Go", box=d.Box(10, 40, 50, 60), tappable=True),
        )
    }
)
texts = st.one_of(
    st.text(st.characters(codec="utf-8", exclude_characters="\n\u200b"), min_size=1, max_size=4),
    st.sampled_from(['a"', "it's", "a\nb", "\\n", "')", "<|im_end|>", "</tool_call>", "</think>", "{{PIN}}"]),
)
elements = st.sampled_from(FORM.elements)
actions = st.one_of(
    *(st.builds(kind, target=elements) for kind in (d.Tap, d.DoubleTap, d.LongPress, d.Hover)),
    st.builds(d.Type, target=st.none() | elements, text=texts, submit=st.booleans()),
    st.builds(d.Select, target=st.just(FORM.elements[1]), option=st.sampled_from(FORM.elements[1].options)),
    st.builds(d.Drag, target=elements, to=elements),
    st.builds(d.Scroll, target=st.none() | elements, direction=..., to_end=st.booleans()),
    st.builds(d.Key, key=st.sampled_from(["enter", "control+a"])),
    st.builds(d.Open, name=texts),
    st.builds(d.AnswerDialog, accept=st.booleans(), text=st.none() | texts),
    st.builds(d.Done, answer=st.none() | texts),
    st.builds(d.GiveUp, reason=texts),
    st.sampled_from([d.Back(), d.Home(), d.Wait()]),
)
