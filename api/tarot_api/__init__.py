"""The Tarot referee as a service and a command. It exports no Python names: use `tarot_rules`."""
