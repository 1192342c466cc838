format: 1
name: Bonus 1 Attic
order: 12
description: Levels that once stood in Bonus 1. A star here counts for the replacement.
