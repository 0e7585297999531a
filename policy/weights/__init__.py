"""Running local models: the hardware, the errors, the tokenizer, and the folder that `train` writes."""
