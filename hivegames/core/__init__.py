"""What every game stands on: geometry, the Game protocol, matches and refusals."""
