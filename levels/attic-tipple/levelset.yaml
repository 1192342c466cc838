format: 1
name: Tipple Attic
order: 14
description: Levels that once stood in Tipple. A star here counts for the replacement.
