"""Mr. Jack, after Bruno Cathala and Ludovic Maublanc."""
