"""Long work in slices, for lessons and comparisons: searches, builds and sweeps."""
