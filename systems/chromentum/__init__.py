"""The rules of Chromentum, one system a file."""
