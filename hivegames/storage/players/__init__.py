"""The people who play at this computer: who they are, what they have learned, and their records."""
