"""`sheet`, in a chat and on the command line. The pages themselves are laid out in worksheets/."""
