"""A third game, to show that a game is a plug-in: a frog hops along a row of stones to the last."""
