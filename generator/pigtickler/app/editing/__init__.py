"""The use cases behind the studio: a folder of files, changed one value at a time, with previews and a way back."""
