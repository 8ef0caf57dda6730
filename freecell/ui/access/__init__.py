"""The window as a screen reader finds it. Most of it is loaded only once one is listening."""
