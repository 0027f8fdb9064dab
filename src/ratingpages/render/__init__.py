"""Reports, tables and charts as HTML or plain text."""
