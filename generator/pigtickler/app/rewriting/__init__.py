"""Changes users' YAML files in place, for the studio and for the commands that rename or renew a league."""
