"""The mouse, the keyboard, gamepads and fingers. Each works a pointer in `Controls`."""
