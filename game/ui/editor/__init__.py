"""The frame and dialogs that every editor shares."""
