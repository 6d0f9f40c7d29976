"""The people who have been entered: editing one, choosing one, and each one's page."""
