"""What components are written in: goods, effects and the kinds of piece."""
