"""The shipped levelsets. A package, so that no folder of the same name can shadow it."""
