"""A scene is a list of shapes. It can be drawn as SVG or PNG."""
