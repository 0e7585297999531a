import numpy as np

from anyscreen.policy.pointer.encoder import TextEncoder


def test_a_meaning_does_not_depend_on_the_texts_around_it():
    encoder = TextEncoder()
    among_others = encoder.meanings(["Delete account", "Save changes", "", "Weekly report"])
    encoder.forget()
    assert np.array_equal(among_others[1], encoder.meanings(["Save changes"])[0])
    assert np.allclose(np.linalg.norm(among_others, axis=1), [1, 1, 0, 1])
