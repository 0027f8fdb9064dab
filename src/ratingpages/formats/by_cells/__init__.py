"""Tables whose headings say too little: their cells show what the columns are.

This only proposes headings. The readers in `layouts/` then read the table and check it.
"""
