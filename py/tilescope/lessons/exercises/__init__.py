"""Sets of exercises, with a worksheet and an answer key."""
