"""The site for programs, under /api/v1/."""
