"""What Chromentum's things are."""
