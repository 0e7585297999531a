"""What loading any local model needs: the hardware, the errors, and the folder that `train` writes."""
