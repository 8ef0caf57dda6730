"""Makes the downloads in dist/release/."""
