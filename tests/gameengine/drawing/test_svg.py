from xml.etree import ElementTree

from gameengine.drawing.scene import Backdrop, Box, Circle, Label, Polygon, Polyline, Scene
from gameengine.drawing.svg import drawing_of, root_attributes

RED = "#ff0000"


def elements(*shapes, backdrop=None):
    scene = Scene(200, 100, "#000000", shapes, backdrop)
    root = ElementTree.fromstring(f"<svg {root_attributes(scene)}>{drawing_of(scene)}</svg>")
    assert root.get("viewBox") == "0 0 200 100"
    ground, *rest = root
    assert (ground.get("width"), ground.get("fill")) == ("200", "#000000")
    return rest


def tag(element):
    return element.tag.partition("}")[2]


def test_text_stays_text_whatever_it_holds():
    words = '<script>"Zoë" & Ben</script>'
    [text] = elements(Label(5, 6, words, 30, RED, "end", bold=True))
    assert (tag(text), text.text, len(text)) == ("text", words, 0)
    assert (text.get("text-anchor"), text.get("font-weight")) == ("end", "700")


def test_the_backdrop_comes_first_and_each_shape_keeps_its_figures():
    corners = ((0, 0), (10, 0), (0, 10))
    circle, box, polygon, line = elements(
        Box(1, 2, 3, 4, stroke=RED, width=2),
        Polygon(corners, RED),
        Polyline(corners, RED, dash=4),
        backdrop=Backdrop("key", lambda: [Circle(5, 6, 7, RED)]),
    )
    assert [circle.get(name) for name in ("cx", "cy", "r", "fill")] == ["5", "6", "7", RED]
    assert [box.get(name) for name in ("height", "fill", "stroke-width")] == ["4", "none", "2"]
    assert (tag(polygon), polygon.get("points")) == ("polygon", "0.0,0.0 10.0,0.0 0.0,10.0")
    assert (line.get("fill"), line.get("stroke-dasharray")) == ("none", "4")
