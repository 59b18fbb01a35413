"""The chat front end. Its commands call the domain, and its views put the results into words."""
