"""CEO (V4): keep the directors content until a future is achieved."""
