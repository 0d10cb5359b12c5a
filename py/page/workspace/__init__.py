"""All that the user has made or typed, and how it is kept."""
