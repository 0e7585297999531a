"""Tiny random instances of the real classes behind BERTScore and layout detection."""

import torch
import transformers as hf

_WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] click the red save button type a name open notes tap : \" '"
_SHAPE = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}


def save_bert(folder):
    torch.manual_seed(0)
    vocabulary = {word: number for number, word in enumerate(_WORDS.split())}
    hf.BertTokenizer(vocab=vocabulary, model_max_length=512).save_pretrained(folder)
    config = hf.BertConfig(**_SHAPE, vocab_size=len(vocabulary), num_hidden_layers=3, initializer_range=0.5)
    hf.BertModel(config).save_pretrained(folder)
    return folder


def save_detector(folder, labels):
    """Each of its three queries is sure that it has found the first label."""
    torch.manual_seed(0)
    shape = _SHAPE | {"num_hidden_layers": 1, "image_size": [32, 32], "num_detection_tokens": 3}
    model = hf.YolosForObjectDetection(hf.YolosConfig(**shape, id2label=dict(enumerate(labels))))
    with torch.no_grad():
        model.vit.embeddings.detection_tokens.normal_()
        for layer in model.bbox_predictor.layers:
            layer.weight.normal_(std=0.25)
        model.class_labels_classifier.layers[-1].bias[0] = 20
    model.save_pretrained(folder)
    size = '{"shortest_edge": 32, "longest_edge": 64}'
    (folder / "preprocessor_config.json").write_text(
        f'{{"image_processor_type": "YolosImageProcessor", "size": {size}}}'
    )
    return folder
