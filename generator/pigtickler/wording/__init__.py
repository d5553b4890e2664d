"""Printed phrases and tables as text, for the PDFs, the terminal and the spreadsheets alike."""
