from characters.sections.basic_edges.section import BasicEdgesSection
from characters.sections.timeline.section import TimelineSection
from play.systems.edge import BasicEdge, Edge
from rules.systems import Preset, Section, System

PRESETS = {
    "one-shot": Preset(
        "One-shot",
        "A character is a name and an Edge or two, made in a minute.",
        "One die succeeds 2, 4 or 6 times in 6. Guests need no password.",
        {Section.BASIC_EDGES: System.BASIC_EDGE},
        guests=True,
    ),
    "edge": Preset(
        "Edge",
        "A character is a life, and every five years of it left an Edge.",
        "One die plus the Edges that apply must reach 6.",
        {Section.TIMELINE: System.EDGE},
    ),
}
SECTIONS = [BasicEdgesSection(), TimelineSection()]
SYSTEMS = [BasicEdge(), Edge()]
