"""Fine-tuning: the sample format, and one trainer for the gridded model and for hub models."""
