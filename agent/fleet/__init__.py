"""Many jobs at once: worker processes, and the devices that they lease."""
