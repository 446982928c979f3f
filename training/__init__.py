"""The programs that make everything learned or computed that the package ships."""
