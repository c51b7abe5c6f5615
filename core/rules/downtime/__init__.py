"""What happens between fights, in either system."""
