"""The application: files, mods, the solver, screens and the command line."""
