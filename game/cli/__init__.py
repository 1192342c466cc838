"""The `chromentum` command."""
