"""Drawing: turns a world and its events into pictures. Nothing here changes a result."""
