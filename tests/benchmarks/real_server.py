"""python -m tests.benchmarks.real_server: SmolVLM-256M's real weights behind `transformers serve`, through `openai:`.

It shows that pictures, prompts, replies and counts cross a real server. The model is too small to follow the prompt.
"""

import json
import os
import tempfile
from pathlib import Path

from huggingface_hub import snapshot_download

from anyscreen.agent import Agent
from anyscreen.devices import Open, WebOptions, connect
from anyscreen.policy import load_policy
from anyscreen.policy.usage import metered
from anyscreen.policy.vlm.chat.dialect import ChatMessage
from tests.policy.vlm.test_api import transformers_serve
from tests.support.site import Site

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"


def with_one_tile(folder):
    """By default it would enlarge even a small screenshot to 17 tiles."""
    folder.mkdir()
    for file in Path(snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"])).iterdir():
        (folder / file.name).symlink_to(file)
    changes = {"preprocessor_config.json": {"do_image_splitting": False}, "config.json": {"torch_dtype": "float32"}}
    for name, changed in changes.items():
        settings = json.loads((folder / name).read_text()) | changed
        (folder / name).unlink()
        (folder / name).write_text(json.dumps(settings))
    return folder


def main():
    with tempfile.TemporaryDirectory() as scratch, Site(Path(scratch)) as site:
        model = with_one_tile(Path(scratch, "model"))
        with transformers_serve(model) as url, connect("about:blank", web=WebOptions(viewport=(400, 300))) as device:
            os.environ.update(OPENAI_BASE_URL=url, ANYSCREEN_HOME=scratch)
            policy = load_policy(f"openai:{model}?max_tokens=48&timeout=900")
            for word in ("Walnut", "Harbour"):
                device.execute(Open(name=site.page(f"<button style='font-size: 60px; margin: 60px'>{word}</button>")))
                question = ChatMessage("user", "Read the text.", device.capture().picture(), image_first=True)
                with metered() as meter:
                    answer = policy.reply_to([question])
                print(f"{word}: {answer!r} ({meter.usage.describe()})", flush=True)
                assert word.lower() in answer.lower()
                assert not meter.usage.estimated
            episode = Agent(device, policy).run("click Harbour", max_steps=2)
            print(f"{episode.status}: {episode.reason} ({episode.usage.describe()})")


if __name__ == "__main__":
    main()
