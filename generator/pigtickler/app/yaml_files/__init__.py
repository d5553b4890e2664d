"""Changes users' YAML files in place, for the studio and for the commands."""
