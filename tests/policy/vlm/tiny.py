"""Tiny random instances of the real model classes, and a task that can only be solved from pixels."""

import json
import random
from itertools import count

import torch
import transformers as hf
from PIL import Image, ImageDraw
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers.models.idefics3.image_processing_pil_idefics3 import Idefics3ImageProcessorPil

from anyscreen.devices import Box, Done, Element, Role, Screen, Tap
from anyscreen.devices.image import to_png
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Situation
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.vlm.chat.dialects import DIALECTS

CONTROLS = ["<|im_start|>", "<|im_end|>", "<|vision_start|>", "<|vision_end|>", "<|image_pad|>", "<|video_pad|>"]
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{% if m.content is string %}{{ m.content }}{% else %}"
    "{% for c in m.content %}{{ '<|vision_start|><|image_pad|><|vision_end|>' if c.type == 'image' else c.text }}"
    "{% endfor %}{% endif %}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
GOAL = "Tap the red square"
SIDE = 64
SCALING = {"image_mean": [0.5] * 3, "image_std": [0.25] * 3}
CORNERS = [Box(x + 4, y + 4, x + 28, y + 28) for y in (0, 32) for x in (0, 32)]


def tokenizer(dialect="gui-owl"):
    """Trained on the prompt that the model will get, which then takes few tokens."""
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Digits(True), pre_tokenizers.ByteLevel(False)])
    backend.decoder = decoders.ByteLevel()
    frame = DIALECTS[dialect].model_image(Situation(GOAL, squares(0)))
    corpus = [message.text for message in DIALECTS[dialect].messages(frame)] + ["Elements: Icon Button done assistant"]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    backend.train_from_iterator(corpus, trainers.BpeTrainer(initial_alphabet=alphabet, special_tokens=CONTROLS))
    backend.add_tokens(["<tool_call>", "</tool_call>"])
    return hf.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="<|im_end|>", chat_template=TEMPLATE)


def _text_shape(words):
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "max_position_embeddings": 2048}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16}
    return (
        shape
        | heads
        | {
            "vocab_size": len(words),
            "eos_token_id": words.eos_token_id,
            "initializer_range": 0.1,
            "tie_word_embeddings": False,
        }
    )


def save_encoder(folder):
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = hf.CLIPConfig(vision_config=shape | {"image_size": SIDE, "patch_size": 16}, text_config=shape)
    hf.CLIPModel(config).save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text(json.dumps(SCALING))
    return folder


def save_language_model(folder, family="llama"):
    torch.manual_seed(0)
    words = tokenizer()
    words.save_pretrained(folder)
    hf.AutoModelForCausalLM.from_config(hf.AutoConfig.for_model(family, **_text_shape(words))).save_pretrained(folder)
    return folder


def save_three_encoders(folder):
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 1}
    siglip = shape | {"intermediate_size": 16, "image_size": 28, "patch_size": 14}
    sam = shape | {"image_size": 128, "output_channels": 4, "window_size": 4, "global_attn_indexes": [1], "mlp_dim": 16}
    decoder = {"hidden_size": 16, "mlp_dim": 16, "num_attention_heads": 1, "iou_head_hidden_dim": 4}
    configs = {
        "siglip": hf.SiglipConfig(vision_config=siglip, text_config=shape | {"intermediate_size": 16}),
        "dinov2": hf.Dinov2Config(**shape, image_size=28, patch_size=14),
        "sam": hf.SamConfig(vision_config=sam | {"initializer_range": 0.1}, mask_decoder_config=decoder),
    }
    for name, config in configs.items():
        hf.AutoModel.from_config(config).save_pretrained(folder / name)
        (folder / name / "preprocessor_config.json").write_text(json.dumps(SCALING))
    published = folder / "sam" / "config.json"  # the real one has no type for its parts
    published.write_text(published.read_text().replace('"sam_vision_model"', '""'))
    return [folder / name for name in configs]


def save_rwkv(folder):
    torch.manual_seed(0)
    words = tokenizer()
    words.save_pretrained(folder)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "rescale_every": 1}
    hf.RwkvForCausalLM(hf.RwkvConfig(**shape, vocab_size=len(words), eos_token_id=words.eos_token_id)).save_pretrained(
        folder
    )
    return folder


def save_smolvlm(folder):
    """With its whole processor, which needs no torchvision, so that `transformers serve` can host it."""
    torch.manual_seed(0)
    words = tokenizer("marks")
    pixels = Idefics3ImageProcessorPil(do_image_splitting=False, max_image_size={"longest_edge": SIDE}, **SCALING)
    template = TEMPLATE.replace("<|vision_start|><|image_pad|><|vision_end|>", "<image>")
    processor = hf.Idefics3Processor(pixels, words, image_seq_len=4, chat_template=template)
    processor.save_pretrained(folder)
    vision = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = hf.Idefics3Config(
        vision_config=vision | {"image_size": SIDE, "patch_size": 16},
        text_config=_text_shape(words) | {"model_type": "llama"},
        image_token_id=processor.image_token_id,
        pad_token_id=0,
    )
    hf.Idefics3ForConditionalGeneration(config).save_pretrained(folder)
    return folder


def save_qwen(folder, family="qwen3_vl"):
    """The class of GUI-Owl and Qwen3-VL, or, as `qwen2_5_vl`, that of Qwen2.5-VL and UI-TARS."""
    torch.manual_seed(0)
    words, patch = tokenizer(), 16 if family == "qwen3_vl" else 14
    words.save_pretrained(folder)
    vision = {"depth": 2, "hidden_size": 32, "intermediate_size": 64, "num_heads": 2, "out_hidden_size": 64}
    vision |= {"deepstack_visual_indexes": [0]} if family == "qwen3_vl" else {"fullatt_block_indexes": [1]}
    rope = {"rope_type": "default", "rope_theta": 10000, "mrope_section": [2, 3, 3]}
    names = ["vision_start_token_id", "vision_end_token_id", "image_token_id", "video_token_id"]
    config = hf.AutoConfig.for_model(
        family,
        text_config=_text_shape(words) | {"rope_parameters": rope},
        vision_config=vision | {"patch_size": patch},
        **dict(zip(names, words.convert_tokens_to_ids(CONTROLS[2:]), strict=True)),
    )
    hf.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    scaling = {"patch_size": patch, "merge_size": 2, "temporal_patch_size": 2}
    (folder / "preprocessor_config.json").write_text(json.dumps(scaling))
    return folder


def colours(seed):
    """One red among other colours, in shades that no two seeds share."""
    dice = random.Random(seed)
    hues = dice.sample([(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0)], 4)
    return [tuple(dice.randint(200, 255) if on else dice.randint(0, 50) for on in hue) for hue in hues], hues.index(
        (1, 0, 0)
    )


def squares(seed, *, listed=True, platform="web", zoom=1):
    picture = Image.new("RGB", (SIDE, SIDE), "white")
    for box, colour in zip(CORNERS, colours(seed)[0], strict=True):
        ImageDraw.Draw(picture).rectangle((box.x0, box.y0, box.x1 - 1, box.y1 - 1), colour)
    boxes = [Box(*(edge * zoom for edge in box)) for box in CORNERS] * listed
    elements, side = tuple(Element(role=Role.ICON, box=box, tappable=True) for box in boxes), SIDE * zoom
    image = to_png(picture.resize((side, side), Image.Resampling.NEAREST))
    return Screen(platform=platform, width=side, height=side, image=image, elements=elements)


def red_square(seed, zoom=1):
    return squares(seed, zoom=zoom).elements[colours(seed)[1]]


def samples(number, platforms=("web",)):
    for seed in range(number):
        screen = squares(seed, platform=platforms[seed % len(platforms)])
        yield Sample(screen=screen, goal=GOAL, action=Tap(target=red_square(seed)), episode=str(seed))


def record(folder, steps, *, status="done", goal=GOAL):
    """Write an episode from `(screen, action, effect)` steps, each with optional arguments for `begin_step`."""
    writer = EpisodeWriter(goal, device="squares", platform="web", policy="script", folder=folder)
    for index, (screen, action, effect, *more) in zip(count(), steps, strict=False):
        writer.begin_step(goal, screen, Decision(action=action, by="script"), **dict(*more))
        writer.end_step(index, effect)
    return writer.finish(Outcome(status=status))


def record_squares(folder, number, zoom=1):
    for seed in range(number):
        screen = squares(seed, zoom=zoom)
        record(folder, [(screen, Tap(target=red_square(seed, zoom)), "changed"), (screen, Done(), "none")])
    return folder
