"""The shipped levels, one folder a levelset."""
