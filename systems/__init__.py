"""What happens: the rules of both games, input, audio and rendering."""
