"""All that touches the network. Nothing here runs unless the player chose it."""
