"""The model as text: strict for what we write ourselves, and tolerant of what people paste."""
