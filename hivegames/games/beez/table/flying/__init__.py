"""The meadow, and all that tells where a bee can fly on it."""
