"""The four rulings (a deal, the legal cards, a trick, a score), and the other single questions."""
