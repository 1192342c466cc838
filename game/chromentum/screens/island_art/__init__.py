"""The pictures of the islands, which are drawn by code."""
