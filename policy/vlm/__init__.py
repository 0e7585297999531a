"""Vision-language models as policies: the gridded model, chat models, and their training."""
