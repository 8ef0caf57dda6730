"""What surrounds the table: toolbar, status line and notices."""
