"""Composing a level of stock pieces around given ideas."""
