"""elarel's walking by mouse."""
