"""The Code d'arbitrage: remedies and claims."""
