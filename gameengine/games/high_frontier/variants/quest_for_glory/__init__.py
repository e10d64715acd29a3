"""Quest for Glory (V10): hold one glory card, and fulfil its other side."""
