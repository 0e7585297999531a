"""The cheapest policy: repeat what worked before, finding each element again and checking each effect."""
