"""The features, in folders by what a player would call them.

Each module holds one feature's events, questions and commands, and declares the commands and the
other inputs that it handles in its `routes`. `command_table` gathers those.
"""
