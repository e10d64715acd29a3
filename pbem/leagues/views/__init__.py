"""What anyone can see of a league, and its moderators' desk."""
