format: 2
name: Mid-Air
intro: A gravity shift turns gravity a quarter, and wakes every blackball and balloon.
nudge: A blackball and a balloon can hold each other still.
idea: The blackball is dropped on the sleeping balloon, which holds it level with the goal until gravity parts them.
solution: RRRRRRRDDDRLLDLLLLL
proved: true
