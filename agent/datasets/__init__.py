"""The part of making data sets that needs a live device."""
