"""The commands: they parse arguments and present results, and are the only code that prints or exits."""
