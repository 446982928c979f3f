"""The difficulties, and the pond's characters who play at them."""
