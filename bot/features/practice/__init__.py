"""Practice is play for no points or rating, on the player's own puzzle or on one that they missed."""
