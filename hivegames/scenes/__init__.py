"""The event loop and the scenes on its stack."""
