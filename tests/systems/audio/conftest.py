"""pyglet.media needs a display unless arcade, which turns headless mode on, is imported first."""

import arcade  # noqa: F401
