"""Does a model treat groups alike? `groups` finds them, and `parity` compares and judges them."""
