"""Suggest: the search for small edits that make a level a better puzzle."""
