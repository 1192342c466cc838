"""The ideas that the rules imply: their catalogue, their detectors, and which of them a level needs."""
