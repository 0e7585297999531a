"""Controls that take more than one touch: how a tree shows each, and how to give it a value."""
