"""Load a transformers model that may come from anyone."""

import logging
import threading
from typing import Any

from transformers import AutoConfig

from anyscreen.devices.errors import ModelError
from anyscreen.policy.loading.converting import kept_safetensors
from anyscreen.policy.loading.errors import lacks_safetensors, loading
from anyscreen.policy.loading.hardware import SAFELY
from anyscreen.policy.loading.pickles import refusing_pickles

logger = logging.getLogger(__name__)

_MOST_MISSING = 0.01  # of the weights; published models often lack a small part that nothing here uses
_ONE_AT_A_TIME = threading.Lock()


def load_pretrained(loader: Any, name: str, **options: Any) -> Any:
    """Refuse weights that are absent or of another shape, for which transformers would put random ones."""
    logger.info("Loading %s with %s", name, loader.__name__)
    options = {"output_loading_info": True, "ignore_mismatched_sizes": True, **SAFELY, **options}
    with loading(name), _ONE_AT_A_TIME, refusing_pickles(name):
        try:
            model, notes = loader.from_pretrained(name, **options)
        except OSError as error:
            if not (lacks_safetensors(error) and (kept := kept_safetensors(name))):
                raise
            config = AutoConfig.from_pretrained(name, trust_remote_code=False, attn_implementation=None)
            model, notes = loader.from_pretrained(kept, config=config, **options)
    sizes = {key: weight.numel() for key, weight in model.named_parameters()}
    missing = sorted(key for key in notes["missing_keys"] if key in sizes and not key.startswith("pooler."))
    if missing and sum(sizes[key] for key in missing) <= _MOST_MISSING * sum(sizes.values()):
        logger.debug("%s lacks %d small weights, which stay random", name, len(missing))
        missing = []
    if unfit := [*sorted(key for key, *_ in notes["mismatched_keys"]), *missing]:
        raise ModelError(
            f"The weights of {name} do not fit a {type(model).__name__}: {unfit[0]} is absent or of another shape. "
            "Check that it is the right kind of model, or download it again."
        )
    logger.debug("Loaded %s: %d weights in %s", type(model).__name__, sum(sizes.values()), model.dtype)
    return model
