"""Build and score the pointing head of `smol`. docs/policies/pointing.md describes the commands."""
