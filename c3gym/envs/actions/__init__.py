"""What an agent can do in each task, and the masks that say when."""
