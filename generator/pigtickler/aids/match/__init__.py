"""The aids for one match, team or scenario."""
