"""Turn the ways that a model fails to load or run into messages that name the fix."""

from collections.abc import Iterator
from contextlib import contextmanager

from anyscreen.devices.errors import InputError, ModelError

_OUT_OF_MEMORY = ("out of memory", "can't allocate memory", "not enough memory")


@contextmanager
def needs_torch() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != "torch":
            raise
        raise InputError(
            "This needs torch, which is built for no Intel Mac and no macOS before 14. Elsewhere, run `pip install "
            "torch`. `pointer` and a model behind `openai:` or a URL run without it."
        ) from error


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the import of something optional."""
    try:
        with needs_torch():
            yield
    except ModuleNotFoundError as error:
        raise InputError(f"This needs the package {error.name}. Run `pip install 'anyscreen[{extra}]'`.") from error


@contextmanager
def enough_memory(fix: str) -> Iterator[None]:
    """The CPU's allocator and CUDA's both raise a `RuntimeError`, which only its words tell from others."""
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, MemoryError) or any(sign in str(error).lower() for sign in _OUT_OF_MEMORY):
            raise ModelError(f"Out of memory. {fix}") from error
        raise


def overflowed() -> ModelError:
    return ModelError("The model's numbers overflowed, as some do in 16 bits. Set ANYSCREEN_PRECISION=fp32.")


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Wrap the loading of a hub id or folder."""
    from huggingface_hub.errors import GatedRepoError, StrictDataclassError
    from safetensors import SafetensorError
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with enough_memory(f"{name} does not fit here. Choose a smaller model, or reach a larger machine by URL."):
            yield
    except SafetensorError as error:
        raise ModelError(f"The weights of {name} are damaged ({error}). Download or copy them again.") from error
    except ImportError as error:  # as for quantized weights
        raise ModelError(f"{name} needs another package. {' '.join(str(error).split())[:300]}") from error
    except (OSError, ValueError, TypeError, LookupError, StrictDataclassError) as error:
        if any(isinstance(cause, GatedRepoError) for cause in _causes(error)):
            raise ModelError(f"{name} is gated. Accept its licence on its hub page and run `hf auth login`.") from error
        if lacks_safetensors(error):
            raise ModelError(
                f"{name} has no safetensors here, and pickled weights are never loaded. If those are all it has and "
                f"you trust its maker, run `anyscreen convert {name}` once. Otherwise download it again."
            ) from error
        why = str(error).strip().partition("\n")[0][:200].rstrip(".:")
        fix = "Check the hub id or folder, its kind of model, and the network; a private model needs `hf auth login`."
        raise ModelError(f"Cannot load the model {name}: {why}. {fix}") from error


def lacks_safetensors(error: BaseException) -> bool:
    """The last is how transformers says that the hub's conversion bot failed."""
    signs = ("file named model.safetensors", "safetensors conversion", "Can't load the model for")
    return isinstance(error, OSError) and any(sign in str(error) for sign in signs)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__
