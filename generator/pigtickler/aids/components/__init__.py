"""What the printed things are built from: the house style, art, headings, sheets and tracks."""
