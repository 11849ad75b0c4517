"""Each feature is a thing that a player can name. `installed` lists them; they import only one another's buttons."""
