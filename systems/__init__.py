"""What happens: one system a file."""
