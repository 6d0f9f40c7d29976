"""For each kind of pending decision: its options, what they do, and why not another move."""
