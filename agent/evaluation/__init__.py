"""The benchmarks that need the loop and a live device."""
