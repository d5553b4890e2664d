"""The initiative deck: faces, backs and the sheets they print on."""
