"""What can be done with scenarios alone: deal them, and print them as a book."""
