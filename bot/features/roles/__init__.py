"""This feature shows titles and last week's winner as Discord roles, in the servers that ask for them."""
