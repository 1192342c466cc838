"""The application. Everything here is internal; scripts use the `chromentum` module."""
