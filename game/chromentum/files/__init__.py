"""Chromentum's files: levels, share codes and exported levelsets."""
