"""Work out the answer to a question from a screen's tables, labelled values and sentences, with no large model."""
