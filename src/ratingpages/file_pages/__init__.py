"""What the pages that take files share: requests, the account of a reading, and corrections."""
