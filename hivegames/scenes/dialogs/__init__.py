"""Cards that lie over another scene."""
