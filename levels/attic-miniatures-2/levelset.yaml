format: 1
name: Miniatures 2 Attic
order: 9
description: Levels that once stood in Miniatures 2. A star here counts for the replacement.
