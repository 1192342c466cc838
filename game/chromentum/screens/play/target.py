"""How much of the Gold Star's score the corner of the play screen gives away."""

from game.kit.replay import Score


class ScoreTarget:
    """The score to beat, as the player is told it.

    Its Work often says how hard to Shoot, so that is kept back until it has been missed or is asked for.
    """

    def __init__(self) -> None:
        self.hides_work = True

    def reveal(self) -> None:
        self.hides_work = False

    def note(self, score: Score, optimum: Score | None, won: bool) -> None:
        """Take in a position at rest."""
        if won or (optimum and score.work > optimum.work):
            self.reveal()
