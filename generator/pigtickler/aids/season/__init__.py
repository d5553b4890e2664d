"""The league pack: the season programme and the files for each round."""
