"""The daily announcement introduces today's puzzle, and recaps how the server did on yesterday's."""
