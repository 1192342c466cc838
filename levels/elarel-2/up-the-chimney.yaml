format: 2
name: Up the Chimney
intro: The balloon can go ahead of you and bring the stones down, if it lives.
nudge: Something is waiting at the top of the chimney, and it has only one shot.
idea: The arrow that lies in wait at the top of the chimney is sprung first, with the other arrow, so that the balloon survives to start the last avalanche.
solution: RDRRRRRURRULLLRRRRDDRRRRRRULULLLLLLLLLLLLUUULLLULLULRRRRRRRRRRRRDDRRRRRRRUUURUURDLDLDDRR
