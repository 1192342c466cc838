format: 2
name: Up the Chimney
intro: The balloon can bring down the stones at the far end, if it lives through the chimney.
nudge: Something is waiting at the top of the chimney, and it has only one shot.
idea: The spare arrow is sent up first as a decoy, to spring the arrow that would pop the balloon at the top of the chimney.
solution: RRUURRRRRRDULLLDULRLLLDDLLLLULLULUUUUUURRDRRRRRRRRRDDRRRRRRRUUURUURDLDLDDRR
