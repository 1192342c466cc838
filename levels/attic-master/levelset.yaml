format: 1
name: Master Attic
order: 5
description: Levels that once stood in Master. A star here counts for the replacement.
