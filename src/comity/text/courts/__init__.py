"""What is known of courts and their habits of writing, as data: one module a topic."""
