"""CSV files and workbooks: their rows, and changes to them."""
