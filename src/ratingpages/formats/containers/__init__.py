"""What a file is stored in: text, a table of cells, a workbook."""
