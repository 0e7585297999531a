"""The network's input: what is known of the command, the elements and how they match."""
