"""The pictures of Diggity Dogs."""
