"""Running a site: its processes, its health, and commands that need no database."""
