format: 1
name: Novice Attic
order: 2
description: Levels that once stood in Novice. A star here counts for the replacement.
