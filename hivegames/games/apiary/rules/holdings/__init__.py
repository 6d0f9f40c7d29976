"""What a seat has: its hive, its storage and its abilities."""
