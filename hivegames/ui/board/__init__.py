"""What a game’s table is made of: felt, pieces, a camera, and making moves."""
