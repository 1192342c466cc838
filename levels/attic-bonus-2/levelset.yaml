format: 1
name: Bonus 2 Attic
order: 13
description: Levels that once stood in Bonus 2. A star here counts for the replacement.
