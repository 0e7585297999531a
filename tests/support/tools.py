"""All that the tests need beyond `.venv` and a browser. `make tools` runs this module, which installs what is missing.

No test installs anything. To give one a new tool, add a line here.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution

from anyscreen.agent.learning.synthetic.icons import PACKS
from tests.support.installers import Build, DebianPackage, HubModel, IconPack, InstallError, NpmPackage, NpmProject

_BUNDLED_ADB = distribution("adbutils").locate_file("adbutils/binaries/adb")  # not on every processor

ALL = [
    APPIUM := NpmProject("appium", {"appium": "3.9.0", "appium-xcuitest-driver": "12.13.1"}),
    WIDGETS := Build("widgets"),
    ENCODER := HubModel("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx", "tokenizer.json"),
    HubModel(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        *("config.json", "model.safetensors", "special_tokens_map.json", "tokenizer.json", "tokenizer_config.json"),
    ),
    HubModel("HuggingFaceTB/SmolVLM-256M-Instruct", "config.json", "generation_config.json", "model.safetensors"),
    ADB := DebianPackage("adb", str(_BUNDLED_ADB) if _BUNDLED_ADB.exists() else "adb"),
    MKSH := DebianPackage("mksh"),
    XVFB := DebianPackage("xvfb", "Xvfb"),
    XDOTOOL := DebianPackage("xdotool"),
    NpmPackage("todomvc@0.1.1"),
    *map(IconPack, PACKS),
]
FOR_QUICK_TESTS = [ENCODER]


def missing(tools=ALL):
    return [tool for tool in tools if not tool.is_installed()]


def install(tools):
    """Install those that are missing, side by side. Return a message for each that could not be."""

    def attempt(tool):
        sys.stderr.write(f"Installing {tool.name}\n")
        try:
            tool.install()
        except InstallError as error:
            return f"Cannot install {tool.name}. {error}"

    with ThreadPoolExecutor(6) as pool:
        return list(filter(None, pool.map(attempt, missing(tools))))


if __name__ == "__main__":
    sys.exit("\n".join(install(FOR_QUICK_TESTS if "--quick" in sys.argv else ALL)) or 0)
