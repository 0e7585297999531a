"""Train `pointer`'s network. Only this part of it needs torch."""
