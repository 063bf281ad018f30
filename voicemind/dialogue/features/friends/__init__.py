"""Playing with someone far away: by message, by telephone, or live over the network."""
